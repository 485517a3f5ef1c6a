#include "cli/frame_queue.h"

#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/cpu.h"

/* Past these, more frames in flight gain nothing or cost too much. */
enum { KEPT_BYTES = 32 << 20 };
enum { MAX_SLOTS = 12, MAX_BYTES = 256 << 20 };

/* Frame n waits in slot n % slot_count, with a thread that lasts until it is delivered. */
typedef struct slot {
    frame_queue *queue;
    frame frame;
    int turn;
    pthread_t thread;
    bool has_thread;
} slot;

struct frame_queue {
    frame_step *encode, *deliver;
    void *user;
    slot slots[MAX_SLOTS];
    int slot_count;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t turn_ended;
    int submitted, ended, delivered;
    bool is_finished, has_failed;
    io_error failure;
};

frame_queue *frame_queue_create(frame_step *encode, frame_step *deliver, void *user)
{
    frame_queue *queue = calloc(1, sizeof *queue);

    if (!queue)
        return NULL;
    queue->encode = encode;
    queue->deliver = deliver;
    queue->user = user;
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->turn_ended, NULL);
    return queue;
}

/* Waits until that many turns have ended, and returns whether all went well. */
static bool wait_for_turns(frame_queue *queue, int count)
{
    pthread_mutex_lock(&queue->lock);
    while (queue->ended < count)
        pthread_cond_wait(&queue->turn_ended, &queue->lock);
    bool is_sound = !queue->has_failed;
    pthread_mutex_unlock(&queue->lock);
    return is_sound;
}

static void end_turn(frame_queue *queue, const io_error *failure)
{
    pthread_mutex_lock(&queue->lock);
    if (failure && !queue->has_failed) {
        queue->has_failed = true;
        queue->failure = *failure;
    }
    queue->delivered += !failure;
    queue->ended++;
    pthread_cond_broadcast(&queue->turn_ended);
    pthread_mutex_unlock(&queue->lock);
}

static void *work(void *argument)
{
    slot *s = argument;
    frame_queue *queue = s->queue;
    io_error err;
    bool encoded = queue->encode(queue->user, &s->frame, &err);
    bool delivered =
        wait_for_turns(queue, s->turn) && encoded && queue->deliver(queue->user, &s->frame, &err);

    free(s->frame.encoded);
    s->frame.encoded = NULL;
    end_turn(queue, delivered ? NULL : &err);
    return NULL;
}

static void wait_until_free(slot *s)
{
    if (s->has_thread)
        pthread_join(s->thread, NULL);
    s->has_thread = false;
}

static bool takes_more(frame_queue *queue)
{
    pthread_mutex_lock(&queue->lock);
    bool is_open = !queue->is_finished && !queue->has_failed;
    pthread_mutex_unlock(&queue->lock);
    return is_open;
}

/* Returns the turn, or -1 if the queue takes no more. */
static int take_turn(frame_queue *queue)
{
    pthread_mutex_lock(&queue->lock);
    int turn = queue->is_finished ? -1 : queue->submitted++;
    pthread_mutex_unlock(&queue->lock);
    return turn;
}

static void fail_for_memory(frame_queue *queue)
{
    int turn = take_turn(queue);

    if (turn >= 0) {
        wait_for_turns(queue, turn);
        end_turn(queue, &(io_error){"there is not enough memory for a frame"});
    }
}

frame *frame_queue_next(frame_queue *queue, int width, int height)
{
    size_t size = (size_t)width * height * 4;

    if (!queue->slot_count) {
        int wanted = cpu_choose_threads() + 1;

        /* Keeps each frame's working memory for the next, which saves faulting it in again. */
        mallopt(M_MMAP_THRESHOLD, KEPT_BYTES);
        mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
        queue->slot_count = CLAMP((int)(MAX_BYTES / size), 1, MIN(wanted, MAX_SLOTS));
    }
    slot *s = &queue->slots[queue->submitted % queue->slot_count];
    frame *f = &s->frame;

    wait_until_free(s);
    if (!f->rgba || f->width != width || f->height != height) {
        free(f->rgba);
        *f = (frame){.width = width, .height = height, .rgba = malloc(size)};
    }
    if (!f->rgba)
        fail_for_memory(queue);
    return takes_more(queue) ? f : NULL;
}

void frame_queue_submit(frame_queue *queue)
{
    int turn = take_turn(queue);

    if (turn < 0)
        return;
    slot *s = &queue->slots[turn % queue->slot_count];
    s->queue = queue;
    s->turn = turn;
    s->has_thread = pthread_create(&s->thread, NULL, work, s) == 0;
    if (!s->has_thread)
        work(s);
}

bool frame_queue_finish(frame_queue *queue, int *delivered, io_error *err)
{
    pthread_mutex_lock(&queue->lock);
    queue->is_finished = true;
    pthread_mutex_unlock(&queue->lock);

    bool is_sound = wait_for_turns(queue, queue->submitted);
    *delivered = queue->delivered;
    *err = queue->failure;
    return is_sound;
}

void frame_queue_destroy(frame_queue *queue)
{
    for (int i = 0; i < queue->slot_count; i++) {
        wait_until_free(&queue->slots[i]);
        free(queue->slots[i].frame.rgba);
    }
    pthread_cond_destroy(&queue->turn_ended);
    pthread_mutex_destroy(&queue->lock);
    free(queue);
}
