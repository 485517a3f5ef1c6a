/* check_switch.c: the labels of a switch. */
#include <stdlib.h>

#include "glsl/checker.h"

typedef struct label {
    int64_t value; /* DEFAULT for `default` */
    int order;
    glsl_span span;
} label;

#define DEFAULT INT64_MAX

static bool check_label(glsl_checker *ck, const glsl_expr *value, const glsl_type *selector)
{
    if (!glsl_check_integer(ck, value, "a case's label"))
        return false;
    if (!value->is_constant) {
        glsl_error(ck->diags, value->span, "a case's label must be a constant expression");
        return false;
    }
    if (value->type != selector && glsl_is_integer(selector) && glsl_is_scalar(selector)) {
        glsl_diagnostic *d =
            glsl_error(ck->diags, value->span, "the switch is on %s, but this label is %s",
                       selector->name, value->type->name);
        glsl_hint_conversion(ck, d, value, selector);
    }
    return true;
}

static int compare_labels(const void *a, const void *b)
{
    const label *x = a, *y = b;

    return x->value != y->value ? (x->value > y->value) - (x->value < y->value)
                                : x->order - y->order;
}

void glsl_check_cases(glsl_checker *ck, const glsl_stmt *stmt)
{
    label *labels = NULL;
    int count = 0;

    for (const glsl_stmt *each = stmt->body; each; each = each->next) {
        if (each->expr && !check_label(ck, each->expr, stmt->expr->type))
            continue;
        label found = {each->expr ? glsl_fold_integer(ck, each->expr) : DEFAULT, count, each->span};
        ARENA_PUSH(ck->scratch, labels, count, found);
    }
    if (labels)
        qsort(labels, (size_t)count, sizeof *labels, compare_labels);
    for (int i = 1; i < count; i++) {
        if (labels[i].value == labels[i - 1].value) {
            glsl_error(ck->diags, labels[i].span, "the switch already has this label");
            glsl_note(ck->diags, labels[i - 1].span, "the earlier one is here");
        }
    }
}
