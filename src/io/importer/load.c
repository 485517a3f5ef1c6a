/* load.c: runs assimp, and words its failures. */
#include "io/importer/steps.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <string.h>

#include "io/importer/binary_stl.h"
#include "io/importer/files.h"
#include "io/importer/process.h"

/* When no importer for the extension takes a file, assimp offers it to all its others, for dozens
 * of formats that we do not list. Its log is the C API's only sign of that. */
static void stop_at_guessing(const char *message, char *extension)
{
    if (strstr(message, "File extension not known"))
        import_fail("it is cut short, damaged or not a %s file", extension);
}

_Noreturn static void fail_as_assimp_did(void)
{
    const char *cause = aiGetErrorString();

    if (files_refusal())
        import_fail("it needs another file, but %s", files_refusal());
    if (strstr(cause, "bad_alloc"))
        import_fail("it needs too much memory for its size, so it is probably damaged");
    import_fail("it is cut short or damaged (%.300s)", *cause ? cause : "no cause was given");
}

/* assimp's own validation also refuses files over flaws that do not matter to a picture. */
static void check_indices(const struct aiMesh *mesh)
{
    for (unsigned f = 0; f < mesh->mNumFaces; f++) {
        const struct aiFace *face = &mesh->mFaces[f];
        for (unsigned i = 0; i < face->mNumIndices; i++)
            if (face->mIndices[i] >= mesh->mNumVertices)
                import_fail("it is damaged: face %u uses vertex %u, and there are only %u", f + 1,
                            face->mIndices[i], mesh->mNumVertices);
    }
}

static bool has_polygons(const struct aiScene *scene)
{
    for (unsigned i = 0; i < scene->mNumMeshes; i++)
        if (scene->mMeshes[i]->mPrimitiveTypes & aiPrimitiveType_POLYGON)
            return true;
    return false;
}

static const struct aiScene *run_assimp(const import_job *job, const char *name,
                                        struct aiFileIO *files)
{
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    struct aiLogStream log = {stop_at_guessing, (char *)io_model_extension(job->format)};

    aiAttachLogStream(&log);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION,
                               job->up != IO_UNKNOWN_AXIS);
    const struct aiScene *scene = aiImportFileExWithProperties(name, 0, files, settings);
    if (!scene)
        fail_as_assimp_did();
    if (files_refusal() && !job->is_plain)
        import_warn("%s, so the model is drawn without it", files_refusal());

    for (unsigned i = 0; i < scene->mNumMeshes; i++)
        check_indices(scene->mMeshes[i]);
    if (has_polygons(scene) && !aiApplyPostProcessing(scene, aiProcess_Triangulate))
        fail_as_assimp_did();
    return scene;
}

const struct aiScene *load_scene(const import_job *job)
{
    const char *name = basename(job->path);
    struct aiFileIO *files = files_open(job->path, name, job->format);
    const struct aiScene *scene = job->format == IO_STL && is_binary_stl(files_model())
                                      ? read_binary_stl(files_model())
                                      : run_assimp(job, name, files);

    files_close();
    return scene;
}
