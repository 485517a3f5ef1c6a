/* jit.c: finds code in memory, on disk or from the compiler, by a hash of all that it depends on.
 */
#include "jit/jit.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include <xxhash.h>

#include "jit/cache.h"
#include "jit/compiler.h"
#include "jit/loader.h"

enum { BUCKETS = 256 };

typedef struct live_code {
    jit_code code;
    cache_key key;
    code_pages pages;
    struct live_code *next; /* in its bucket */
} live_code;

/* The table does not own its entries: each takes itself out when its last owner lets go. */
static live_code *table[BUCKETS];
static pthread_mutex_t table_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t compiler_lock = PTHREAD_MUTEX_INITIALIZER; /* taken before the other */

static void lock_all(void)
{
    pthread_mutex_lock(&compiler_lock);
    pthread_mutex_lock(&table_lock);
}

static void unlock_all(void)
{
    pthread_mutex_unlock(&table_lock);
    pthread_mutex_unlock(&compiler_lock);
}

/* A fork waits for a compilation to end, so that the child's LLVM is never half-way through one.
 * Handlers that are registered first lock last, as these must: callers hold locks of their own. */
__attribute__((constructor(101))) static void prepare_for_forks(void)
{
    pthread_atfork(lock_all, unlock_all, unlock_all);
}

static void hash_func(XXH3_state_t *hash, const ir_func *ir, jit_kind kind)
{
    const uint32_t head[] = {kind, ir->count, ir->local_words, ir->table_words,
                             ir->subroutine_count};

    XXH3_128bits_update(hash, head, sizeof head);
    XXH3_128bits_update(hash, ir->table, ir->table_words * sizeof *ir->table);
    for (const ir_inst *inst = ir->insts; inst < ir->insts + ir->count; inst++) {
        const uint32_t words[] = {inst->op | inst->type << 8 | inst->rate << 16, inst->args[0],
                                  inst->args[1], inst->args[2], inst->imm};

        XXH3_128bits_update(hash, words, sizeof words);
    }
    for (uint32_t i = 0; i < ir->subroutine_count; i++)
        hash_func(hash, ir->subroutines[i], kind);
}

static cache_key key_of(const compile_job *job)
{
    XXH3_state_t hash;

    XXH3_128bits_reset(&hash);
    XXH3_128bits_update(&hash, compiler_build(), strlen(compiler_build()));
    XXH3_128bits_update(&hash, &job->isa, sizeof job->isa);
    for (int i = 0; i < job->count; i++)
        hash_func(&hash, job->funcs[i].ir, job->funcs[i].kind);
    XXH128_hash_t digest = XXH3_128bits_digest(&hash);
    return (cache_key){{digest.high64, digest.low64}};
}

static live_code **bucket_of(cache_key key)
{
    return &table[key.words[0] % BUCKETS];
}

/* Fails if the last owner has just let go, and is waiting for the lock to remove the entry. */
static bool revive(shared *object)
{
    unsigned owners = atomic_load(&object->owners);

    while (owners && !atomic_compare_exchange_weak(&object->owners, &owners, owners + 1))
        continue;
    return owners;
}

static live_code *find_live(cache_key key)
{
    pthread_mutex_lock(&table_lock);
    live_code *live = *bucket_of(key);
    while (live && !(memcmp(&live->key, &key, sizeof key) == 0 && revive(&live->code.shared)))
        live = live->next;
    pthread_mutex_unlock(&table_lock);
    return live;
}

static void destroy(shared *object)
{
    live_code *live = (live_code *)object;

    pthread_mutex_lock(&table_lock);
    live_code **link = bucket_of(live->key);
    while (*link != live)
        link = &(*link)->next;
    *link = live->next;
    pthread_mutex_unlock(&table_lock);
    loader_unmap(live->pages);
    free(live);
}

/* Loads the job's object, and frees it. */
static live_code *make_live(const compile_job *job, cache_key key)
{
    live_code *live = calloc(1, sizeof *live);
    bool loaded =
        live ? loader_map(*job->object, job->count, &live->pages, live->code.entries, job->error)
             : jit_fail(job->error, "out of memory");

    free(job->object->bytes);
    if (!loaded) {
        free(live);
        return NULL;
    }
    shared_init(&live->code.shared, destroy);
    live->key = key;
    pthread_mutex_lock(&table_lock);
    live->next = *bucket_of(key);
    *bucket_of(key) = live;
    pthread_mutex_unlock(&table_lock);
    return live;
}

static live_code *compile_unless_live(const compile_job *job, cache_key key)
{
    pthread_mutex_lock(&compiler_lock);
    live_code *live = find_live(key); /* the thread before this one may have wanted the same */
    if (!live && compiler_run(job)) {
        cache_write(key, *job->object);
        live = make_live(job, key);
    }
    pthread_mutex_unlock(&compiler_lock);
    return live;
}

jit_code *jit_compile(const jit_func *funcs, int count, cpu_isa isa, jit_error *error)
{
    jit_object object = {0};
    const compile_job job = {funcs, count, isa, &object, error};

    assert(count >= 1 && count <= JIT_MAX_FUNCS);

    cache_key key = key_of(&job);
    live_code *live = find_live(key);
    if (!live && cache_read(key, &object))
        live = make_live(&job, key);
    if (!live)
        live = compile_unless_live(&job, key);
    return live ? &live->code : NULL;
}
