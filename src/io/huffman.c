#include "io/huffman.h"

#include <stdlib.h>

typedef struct node {
    uint32_t weight;
    uint16_t symbol, parent, depth;
} node;

static int compare_leaves(const void *left, const void *right)
{
    const node *a = left, *b = right;
    return a->weight != b->weight ? (a->weight > b->weight ? 1 : -1) : a->symbol - b->symbol;
}

/* Joins sorted leaves into a tree, and returns its depth. Branches come in order of weight too, so
 * the lightest node left is the next leaf or the next branch. */
static int grow_tree(node *nodes, int leaves)
{
    int root = 2 * leaves - 2;

    for (int end = leaves, leaf = 0, branch = leaves; end <= root; end++) {
        nodes[end] = (node){0};
        for (int side = 0; side < 2; side++) {
            int takes_leaf =
                leaf < leaves && (branch == end || nodes[leaf].weight <= nodes[branch].weight);
            node *child = &nodes[takes_leaf ? leaf++ : branch++];
            child->parent = end;
            nodes[end].weight += child->weight;
        }
    }
    for (int i = root - 1; i >= 0; i--)
        nodes[i].depth = nodes[nodes[i].parent].depth + 1;
    return nodes[0].depth;
}

unsigned huffman_reverse(unsigned bits, unsigned length)
{
    unsigned reversed = 0;

    for (; length > 0; length--, bits >>= 1)
        reversed = reversed << 1 | (bits & 1);
    return reversed;
}

static void assign_bits(huffman_code *codes, int symbol_count)
{
    unsigned next = 0;

    for (unsigned length = 1; length <= HUFFMAN_MAX_LENGTH; length++, next <<= 1)
        for (int symbol = 0; symbol < symbol_count; symbol++)
            if (codes[symbol].length == length)
                codes[symbol].bits = huffman_reverse(next++, length);
}

void huffman_build(huffman_code *codes, const uint32_t *counts, int symbol_count)
{
    node nodes[2 * HUFFMAN_MAX_SYMBOLS];
    int leaves = 0;

    for (int symbol = 0; symbol < symbol_count; symbol++) {
        codes[symbol] = (huffman_code){0};
        if (counts[symbol])
            nodes[leaves++] = (node){.weight = counts[symbol], .symbol = symbol};
    }
    qsort(nodes, leaves, sizeof *nodes, compare_leaves);
    while (grow_tree(nodes, leaves) > HUFFMAN_MAX_LENGTH)
        for (int i = 0; i < leaves; i++) /* weights that are more alike give a shallower tree */
            nodes[i].weight = nodes[i].weight / 2 + 1;
    for (int i = 0; i < leaves; i++)
        codes[nodes[i].symbol].length = nodes[i].depth;
    assign_bits(codes, symbol_count);
}
