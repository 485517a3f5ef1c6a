#include "gles/astc_sequence.h"

#include "base/macros.h"

/* An integer is a digit, above some plain bits. To scale it, the digit is multiplied by `step`, and
 * the bits are added in the places that `pattern` gives them, where 'a' is the lowest. */
typedef struct scaling {
    const char *pattern;
    int step;
} scaling;

static const struct range {
    int base; /* of the digit: 3, 5, or 1 where there is none */
    int bits;
    scaling color, weight;
} ranges[ASTC_RANGE_COUNT] = {
    {1, 1, .weight = {"aaaaaa", 0}},
    {3, 0, .weight = {"", 32}},
    {1, 2, .weight = {"bababa", 0}},
    {5, 0, .weight = {"", 16}},
    {3, 1, .color = {"", 204}, .weight = {"", 50}},
    {1, 3, .color = {"cbacbacb", 0}, .weight = {"cbacba", 0}},
    {5, 1, .color = {"", 113}, .weight = {"", 28}},
    {3, 2, .color = {"b000b0bb0", 93}, .weight = {"b000b0b", 23}},
    {1, 4, .color = {"dcbadcba", 0}, .weight = {"dcbadc", 0}},
    {5, 2, .color = {"b0000bb00", 54}, .weight = {"b0000b0", 13}},
    {3, 3, .color = {"cb000cbcb", 44}, .weight = {"cb000cb", 11}},
    {1, 5, .color = {"edcbaedc", 0}, .weight = {"edcbae", 0}},
    {5, 3, .color = {"cb0000cbc", 26}},
    {3, 4, .color = {"dcb000dcb", 22}},
    {1, 6, .color = {"fedcbafe", 0}},
    {5, 4, .color = {"dcb0000dc", 13}},
    {3, 5, .color = {"edcb000ed", 11}},
    {1, 7, .color = {"gfedcbag", 0}},
    {5, 5, .color = {"edcb0000e", 6}},
    {3, 6, .color = {"fedcb000f", 5}},
    {1, 8, .color = {"hgfedcba", 0}},
};

enum { LARGEST_GROUP = 5 };

static void unpack_trits(int packed, int digits[LARGEST_GROUP])
{
    int rest = packed & 31;

    if (astc_field(packed, 2, 3) == 7) {
        rest = (packed >> 5) << 2 | (packed & 3);
        digits[4] = digits[3] = 2;
    } else if (astc_field(packed, 5, 2) == 3) {
        digits[4] = 2;
        digits[3] = packed >> 7;
    } else {
        digits[4] = packed >> 7;
        digits[3] = astc_field(packed, 5, 2);
    }

    int low = rest & 3, middle = astc_field(rest, 2, 2), high = rest >> 4;

    digits[2] = low == 3 || middle == 3 ? 2 : high;
    digits[1] = low == 3 ? high : MIN(middle, 2);
    digits[0] = low == 3 ? MIN(middle, 2) : low;
}

static void unpack_quints(int packed, int digits[LARGEST_GROUP])
{
    int middle = astc_field(packed, 3, 2), high = packed >> 5, rest = packed & 31;

    if (astc_field(packed, 1, 2) != 3) {
        digits[2] = high;
    } else if (high != 0) {
        digits[2] = 4;
        rest = middle << 3 | (3 - high) << 1 | (packed & 1);
    } else {
        digits[2] = packed & 1 ? 4 : middle;
        digits[1] = digits[0] = 4;
        return;
    }
    digits[1] = (rest & 7) == 5 ? 4 : rest >> 3;
    digits[0] = (rest & 7) == 5 ? rest >> 3 : rest & 7;
}

/* For each base: how the digits of a group are packed together, and which of those bits follow each
 * integer's own. */
static const struct grouping {
    int size, packed_bits;
    int pieces[LARGEST_GROUP];
    void (*unpack)(int packed, int digits[LARGEST_GROUP]);
} groupings[] = {
    [1] = {1, 0, {0}, NULL},
    [3] = {5, 8, {2, 2, 1, 2, 1}, unpack_trits},
    [5] = {3, 7, {3, 2, 2}, unpack_quints},
};

int astc_sequence_bits(int range, int count)
{
    const struct grouping *grouping = &groupings[ranges[range].base];
    return count * ranges[range].bits + DIVIDE_UP(count * grouping->packed_bits, grouping->size);
}

/* To a number with `width` bits. */
static int scale(const struct range *range, scaling rule, int width, int digit, int bits)
{
    int value = 0;

    for (const char *place = rule.pattern; *place; place++)
        value = value << 1 | (*place == '0' ? 0 : bits >> (*place - 'a') & 1);
    if (range->base == 1)
        return value;
    value += digit * rule.step;
    if (range->bits == 0)
        return value - (digit > range->base / 2);
    /* The lowest bit mirrors the value into the upper half of the range. */
    return bits & 1 ? (1 << width) - 1 - (value >> 2) : value >> 2;
}

static int take(astc_bits *bits, int count)
{
    int taken = astc_field(*bits, 0, count);

    *bits >>= count;
    return taken;
}

static void read_sequence(astc_bits bits, const struct range *range, scaling rule, int width,
                          int count, int *values)
{
    const struct grouping *grouping = &groupings[range->base];

    for (; count > 0; count -= grouping->size, values += grouping->size) {
        int size = MIN(grouping->size, count), digits[LARGEST_GROUP] = {0}, packed = 0;

        for (int i = 0, place = 0; i < size; place += grouping->pieces[i++]) {
            values[i] = take(&bits, range->bits);
            packed |= take(&bits, grouping->pieces[i]) << place;
        }
        if (grouping->unpack)
            grouping->unpack(packed, digits);
        for (int i = 0; i < size; i++)
            values[i] = scale(range, rule, width, digits[i], values[i]);
    }
}

void astc_read_colors(astc_bits bits, int range, int count, int *colors)
{
    read_sequence(bits, &ranges[range], ranges[range].color, 8, count, colors);
}

void astc_read_weights(astc_bits bits, int range, int count, int *weights)
{
    read_sequence(bits, &ranges[range], ranges[range].weight, 6, count, weights);
    for (int i = 0; i < count; i++)
        weights[i] += weights[i] > 32;
}
