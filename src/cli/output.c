#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/pattern.h"
#include "cli/report.h"
#include "io/alpha.h"
#include "io/jpeg.h"
#include "io/output.h"
#include "io/png.h"

bool output_encode(const output *out, frame *f, io_error *err)
{
    output_format format = out->options->format;

    if (format == FORMAT_JPEG || format == FORMAT_MP4)
        io_flatten_on_white(f->rgba, (size_t)f->width * f->height);
    if (output_is_video(out->options))
        return true;
    f->encoded =
        format == FORMAT_PNG
            ? io_encode_png(f->rgba, f->width, f->height, &f->encoded_size)
            : io_encode_jpeg(f->rgba, f->width, f->height, out->options->quality, &f->encoded_size);
    return f->encoded || io_cannot_write(err, f->path, "there is not enough memory");
}

/* A stream stays open, or a FIFO's reader would leave after the first frame. Standard output is
 * not opened again, which a socket or another user's pipe would refuse. */
static bool open_stream(output *out, const char *path)
{
    if (!out->has_stream)
        out->stream = strcmp(path, STANDARD_OUTPUT) == 0
                          ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                          : open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    out->has_stream = out->stream >= 0;
    return out->has_stream;
}

static bool put(output *out, const char *path, const void *bytes, size_t size, io_error *err)
{
    if (!out->options->is_stream)
        return io_write_file(path, bytes, size, err);
    return (open_stream(out, path) && io_write_all(out->stream, bytes, size)) ||
           io_cannot_write(err, path, "%s", strerror(errno));
}

static bool start_video(output *out, const frame *first, io_error *err)
{
    static const io_video_format formats[] = {
        [FORMAT_MP4] = IO_MP4, [FORMAT_WEBM] = IO_WEBM, [FORMAT_GIF] = IO_GIF};
    int width = first->width, height = first->height;

    memcpy(out->video_path, first->path, PATH_MAX);
    out->video_desc =
        (io_video_desc){out->video_path, formats[out->options->format], width, height, out->rate};
    out->video = io_video_start(&out->video_desc, err);
    if (out->video && out->options->format == FORMAT_MP4 && (width % 2 || height % 2))
        report_note("warning: MP4 needs even sides, so the %dx%d frames are extended to %dx%d",
                    width, height, ROUND_UP(width, 2), ROUND_UP(height, 2));
    return out->video;
}

static bool add_to_video(output *out, const frame *f, io_error *err)
{
    const io_video_desc *desc = &out->video_desc;

    if (!out->video && !start_video(out, f, err))
        return false;
    if (f->width != desc->width || f->height != desc->height)
        return io_cannot_write(err, f->path,
                               "a video has one size, and the picture went from %dx%d to %dx%d",
                               desc->width, desc->height, f->width, f->height);
    return io_video_add(out->video, f->rgba, err);
}

bool output_prepare_folder(const char *pattern, const char *path, io_error *err)
{
    return !pattern_varies(pattern) || io_make_folders_for(path, err);
}

bool output_deliver(output *out, const frame *f, io_error *err)
{
    if (!output_prepare_folder(out->options->pattern, f->path, err))
        return false;
    return output_is_video(out->options) ? add_to_video(out, f, err)
                                         : put(out, f->path, f->encoded, f->encoded_size, err);
}

bool output_finish(output *out, io_error *err)
{
    size_t size;

    if (!out->video)
        return true;
    const void *bytes = io_video_finish(out->video, &size, err);
    return bytes && put(out, out->video_path, bytes, size, err);
}

void output_close(output *out)
{
    io_video_destroy(out->video);
    if (out->has_stream)
        close(out->stream);
}
