/* deflate.c: one Huffman block for each piece, with only long matches.
 *
 * Filtered rows of a rendering are runs of zeros and differences of a level or two. Those cost so
 * few bits as literals that a short match loses, and yet short matches are what general compressors
 * spend their time on. docs/performance.md compares them. */
#include "io/deflate.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "io/huffman.h"

enum { WORD = sizeof(uint64_t), MIN_MATCH = 3 * WORD, HASH_BITS = 11, SEARCH_STEP = 3 };

/* The format's. Letters are the bytes, the end of the block, and the lengths of matches. */
enum { SHORTEST_MATCH = 3, MAX_MATCH = 258, WINDOW = 32768 };
enum { END_OF_BLOCK = 256, FIRST_LENGTH = 257, LETTERS = 286, DISTANCES = 30 };
enum { STORED_BLOCK = 0, HUFFMAN_BLOCK = 2 };

/* A length or a distance: the symbol of its range, and its place in that range. */
typedef struct ranged {
    uint16_t symbol, extra, extra_length;
} ranged;

typedef struct match {
    uint32_t start, end;
    ranged length, distance;
} match;

struct deflater {
    struct {
        uint32_t last_seen[1 << HASH_BITS];
        uint32_t letters[LETTERS], distances[DISTANCES], matches;
    } tally;
    huffman_code letters[LETTERS], distances[DISTANCES];
    match matches[DEFLATE_MAX_PIECE / MIN_MATCH];
};

deflater *deflate_create(void)
{
    return malloc(sizeof(deflater));
}

/* Finding matches */

static uint64_t load_word(const uint8_t *bytes)
{
    uint64_t word;

    memcpy(&word, bytes, sizeof word);
    return le64toh(word);
}

/* May read up to a word past `most`. */
static size_t common_length(const uint8_t *a, const uint8_t *b, size_t most)
{
    for (size_t length = 0; length < most; length += WORD) {
        uint64_t difference = load_word(a + length) ^ load_word(b + length);
        if (difference)
            return MIN(length + __builtin_ctzll(difference) / 8, most);
    }
    return most;
}

/* Ranges double in size after every 2^step_bits symbols, as a float's do. */
static ranged find_range(unsigned value, int step_bits, unsigned first_symbol)
{
    int extra_length = 31 - __builtin_clz(value | 1U << step_bits) - step_bits;

    return (ranged){first_symbol + (extra_length << step_bits) + (value >> extra_length),
                    value & ((1U << extra_length) - 1), extra_length};
}

static void add_match(deflater *d, size_t start, size_t length, size_t distance)
{
    match m = {start, start + length, {LETTERS - 1, 0, 0}, find_range(distance - 1, 1, 0)};

    if (length < MAX_MATCH)
        m.length = find_range(length - SHORTEST_MATCH, 2, FIRST_LENGTH);
    d->tally.letters[m.length.symbol]++;
    d->tally.distances[m.distance.symbol]++;
    d->matches[d->tally.matches++] = m;
}

/* How far back the next MIN_MATCH bytes were last seen, or 0. */
static size_t find_repeat(deflater *d, const uint8_t *bytes, size_t at)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    uint64_t hash = 0, difference = 0;

#pragma GCC unroll MIN_MATCH
    for (size_t i = 0; i < MIN_MATCH; i += WORD)
        hash = hash * 31 + load_word(bytes + at + i);
    uint32_t *seen = &d->tally.last_seen[hash * golden_ratio >> (64 - HASH_BITS)];
    size_t earlier = *seen;

    *seen = at;
#pragma GCC unroll MIN_MATCH
    for (size_t i = 0; i < MIN_MATCH; i += WORD)
        difference |= load_word(bytes + at + i) ^ load_word(bytes + earlier + i);
    return difference == 0 && at - earlier <= WINDOW ? at - earlier : 0;
}

static void find_matches(deflater *d, const uint8_t *bytes, size_t size)
{
    size_t at = 0;

    while (at + MIN_MATCH + WORD <= size) {
        size_t distance = find_repeat(d, bytes, at);
        if (distance) {
            size_t most = MIN(MAX_MATCH, size - WORD - at);
            size_t length = common_length(bytes + at, bytes + at - distance, most);
            add_match(d, at, length, distance);
            at += length;
        } else {
#pragma GCC unroll SEARCH_STEP
            for (int i = 0; i < SEARCH_STEP; i++)
                d->tally.letters[bytes[at++]]++;
        }
    }
    while (at < size)
        d->tally.letters[bytes[at++]]++;
}

/* Writing. The functions are inlined so that the writer stays in registers. */

typedef struct bit_writer {
    uint8_t *out;
    uint64_t bits; /* has room for 56 between flushes */
    unsigned count;
} bit_writer;

ALWAYS_INLINE void add_bits(bit_writer *w, unsigned bits, unsigned count)
{
    w->bits |= (uint64_t)bits << w->count;
    w->count += count;
}

ALWAYS_INLINE void add_code(bit_writer *w, huffman_code code)
{
    add_bits(w, code.bits, code.length);
}

ALWAYS_INLINE void add_ranged(bit_writer *w, const huffman_code *codes, ranged value)
{
    add_code(w, codes[value.symbol]);
    add_bits(w, value.extra, value.extra_length);
}

ALWAYS_INLINE void flush(bit_writer *w)
{
    uint64_t word = htole64(w->bits);

    memcpy(w->out, &word, sizeof word);
    w->out += w->count / 8;
    w->bits >>= w->count / 8 * 8;
    w->count %= 8;
}

ALWAYS_INLINE void put_bits(bit_writer *w, unsigned bits, unsigned count)
{
    add_bits(w, bits, count);
    flush(w);
}

/* The codes' lengths have a code of their own. Ours gives each four bits, and leaves out the three
 * symbols for repeats, which are listed first. */
ALWAYS_INLINE void put_codes(bit_writer *w, const deflater *d)
{
    enum { REPEATS = 3, SYMBOLS = 19, FEWEST_SYMBOLS = 4, BITS = 4 };

    put_bits(w, LETTERS - FIRST_LENGTH, 5);
    put_bits(w, DISTANCES - 1, 5);
    put_bits(w, SYMBOLS - FEWEST_SYMBOLS, 4);
    for (int i = 0; i < SYMBOLS; i++)
        put_bits(w, i < REPEATS ? 0 : BITS, 3);
    for (int i = 0; i < LETTERS; i++)
        put_bits(w, huffman_reverse(d->letters[i].length, BITS), BITS);
    for (int i = 0; i < DISTANCES; i++)
        put_bits(w, huffman_reverse(d->distances[i].length, BITS), BITS);
}

ALWAYS_INLINE void put_literals(bit_writer *w, const deflater *d, const uint8_t *next,
                                const uint8_t *end)
{
    for (; end - next >= 3; next += 3) {
        add_code(w, d->letters[next[0]]);
        add_code(w, d->letters[next[1]]);
        add_code(w, d->letters[next[2]]);
        flush(w);
    }
    for (; next < end; next++) {
        add_code(w, d->letters[*next]);
        flush(w);
    }
}

ALWAYS_INLINE void put_huffman_block(bit_writer *w, const deflater *d, const uint8_t *bytes,
                                     size_t size)
{
    size_t at = 0;

    put_bits(w, HUFFMAN_BLOCK << 1, 3);
    put_codes(w, d);
    for (const match *m = d->matches; m < d->matches + d->tally.matches; m++) {
        put_literals(w, d, bytes + at, bytes + m->start);
        add_ranged(w, d->letters, m->length);
        add_ranged(w, d->distances, m->distance);
        flush(w);
        at = m->end;
    }
    put_literals(w, d, bytes + at, bytes + size);
    add_code(w, d->letters[END_OF_BLOCK]);
}

/* It ends on a byte's edge. */
ALWAYS_INLINE void put_empty_block(bit_writer *w, bool is_last)
{
    put_bits(w, STORED_BLOCK << 1 | is_last, 3);
    put_bits(w, 0, -w->count % 8);
    put_bits(w, 0, 16);
    put_bits(w, UINT16_MAX, 16);
}

size_t deflate_piece(deflater *d, uint8_t out[DEFLATE_MAX_OUTPUT], const uint8_t *bytes,
                     size_t size, bool is_last)
{
    bit_writer w = {out, 0, 0};

    memset(&d->tally, 0, sizeof d->tally);
    /* Each code needs two symbols, whatever the bytes are. */
    d->tally.letters[0] = d->tally.letters[END_OF_BLOCK] = 1;
    d->tally.distances[0] = d->tally.distances[1] = 1;
    find_matches(d, bytes, size);
    huffman_build(d->letters, d->tally.letters, LETTERS);
    huffman_build(d->distances, d->tally.distances, DISTANCES);
    put_huffman_block(&w, d, bytes, size);
    put_empty_block(&w, is_last);
    return (size_t)(w.out - out);
}
