/* huffman.h: prefix codes in the form that deflate stores (RFC 1951, 3.2.2). */
#pragma once

#include <stdint.h>

enum { HUFFMAN_MAX_SYMBOLS = 286, HUFFMAN_MAX_LENGTH = 15 };

typedef struct huffman_code {
    uint16_t bits;   /* the first to be sent is the lowest */
    uint16_t length; /* 0 for a symbol that does not occur */
} huffman_code;

/* At least two of the counts are above 0. */
void huffman_build(huffman_code *codes, const uint32_t *counts, int symbol_count);

/* The lowest `length` bits, in the opposite order. */
unsigned huffman_reverse(unsigned bits, unsigned length);
