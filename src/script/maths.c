/* maths.c: Math's transcendental functions. The C library's results change with the CPU; those of
 * SLEEF's "cinz" functions never do. */
#include <sleef.h>

#include "script/session.h"

typedef struct maths_function {
    const char *name;
    /* The types are SLEEF's own, since under clang it declares its results const. */
    __typeof__(Sleef_cinz_sind1_u10purec) *unary;
    __typeof__(Sleef_cinz_powd1_u10purec) *binary;
} maths_function;

#define UNARY(name) #name, .unary = Sleef_cinz_##name##d1_u10purec
#define BINARY(name, accuracy) #name, .binary = Sleef_cinz_##name##d1_##accuracy##purec

static const maths_function maths_functions[] = {
    {UNARY(sin)},       {UNARY(cos)},         {UNARY(tan)},   {UNARY(asin)},  {UNARY(acos)},
    {UNARY(atan)},      {UNARY(sinh)},        {UNARY(cosh)},  {UNARY(tanh)},  {UNARY(asinh)},
    {UNARY(acosh)},     {UNARY(atanh)},       {UNARY(exp)},   {UNARY(expm1)}, {UNARY(log)},
    {UNARY(log2)},      {UNARY(log10)},       {UNARY(log1p)}, {UNARY(cbrt)},  {BINARY(atan2, u10)},
    {BINARY(pow, u10)}, {BINARY(hypot, u05)},
};

static JSValueRef compute(const js_call *call)
{
    const maths_function *function = call->data;
    double first = js_number_argument(call, 0);

    return JSValueMakeNumber(call->ctx, function->unary
                                            ? function->unary(first)
                                            : function->binary(first, js_number_argument(call, 1)));
}

void define_maths(JSContextRef ctx, JSObjectRef native)
{
    JSObjectRef table = JSObjectMake(ctx, NULL, NULL);

    for (size_t i = 0; i < COUNT_OF(maths_functions); i++)
        js_define(ctx, table, maths_functions[i].name, (js_function){compute, &maths_functions[i]});
    js_set(ctx, native, "maths", table);
}
