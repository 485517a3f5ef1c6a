/* tree.h: a checked shader. Every name is resolved and every expression has its type.
 *
 * There are no implicit conversions, no recursion, and no path from main down through calls,
 * statements and operands is longer than GLSL_MAX_DEPTH, so a walk may recurse freely. */
#pragma once

#include <stdint.h>

#include "glsl/source.h"
#include "glsl/type.h"

typedef enum glsl_stage { GLSL_VERTEX, GLSL_FRAGMENT } glsl_stage;
enum { GLSL_STAGE_COUNT = 2 };

typedef struct glsl_expr glsl_expr;
typedef struct glsl_stmt glsl_stmt;
typedef struct glsl_function glsl_function;

typedef enum glsl_storage {
    GLSL_STORAGE_LOCAL,
    GLSL_STORAGE_GLOBAL,
    GLSL_STORAGE_CONST, /* has a value; local or global */
    GLSL_STORAGE_UNIFORM,
    /* A uniform block: a structure with the block's name and members, or an array of them, which
     * only constants index. A member that is named alone is a GLSL_EXPR_FIELD all the same. */
    GLSL_STORAGE_BLOCK,
    GLSL_STORAGE_INPUT,  /* an attribute, a fragment shader's varying, gl_FragCoord... */
    GLSL_STORAGE_OUTPUT, /* a vertex shader's varying, gl_Position, gl_FragColor... */
    GLSL_STORAGE_PARAM_IN,
    GLSL_STORAGE_PARAM_OUT,
    GLSL_STORAGE_PARAM_INOUT,
} glsl_storage;

/* The gl_Max constants have no tag: they are ordinary constants. */
typedef enum glsl_builtin_var {
    GLSL_VAR_USER,
    GLSL_VAR_POSITION,
    GLSL_VAR_POINT_SIZE,
    GLSL_VAR_VERTEX_ID,
    GLSL_VAR_INSTANCE_ID,
    GLSL_VAR_FRAG_COORD,
    GLSL_VAR_FRONT_FACING,
    GLSL_VAR_POINT_COORD,
    GLSL_VAR_FRAG_COLOR,
    GLSL_VAR_FRAG_DATA, /* vec4[gl_MaxDrawBuffers] */
    GLSL_VAR_FRAG_DEPTH,
    GLSL_VAR_DEPTH_RANGE, /* a uniform of three floats: near, far, diff */
    GLSL_VAR_COUNT,
} glsl_builtin_var;

typedef enum glsl_packing { GLSL_SHARED, GLSL_PACKED, GLSL_STD140 } glsl_packing;

typedef struct glsl_variable {
    const char *name;
    const glsl_type *type;
    glsl_span span; /* of its name; empty for a built-in */
    int id;         /* its index in the shader's variables */
    glsl_storage storage;
    glsl_builtin_var builtin;
    glsl_precision precision; /* none for a float whose precision was assumed */
    bool invariant;
    bool flat, centroid; /* of a varying */
    bool has_location;   /* by a layout qualifier; see glsl_program_slot for where it ends up */
    int location;
    glsl_packing packing;  /* of a uniform block */
    bool anonymous;        /* a uniform block with no instance name; it has the block's */
    bool read_only;        /* a const parameter */
    bool used;             /* named in an expression anywhere */
    bool active;           /* named in code that main can reach */
    const uint32_t *value; /* of a constant */
} glsl_variable;

typedef enum glsl_op {
    /* Unary. A unary plus is its operand's value. */
    GLSL_OP_PLUS,
    GLSL_OP_NEGATE,
    GLSL_OP_NOT,
    GLSL_OP_BIT_NOT,
    GLSL_OP_PRE_INCREMENT,
    GLSL_OP_PRE_DECREMENT,
    GLSL_OP_POST_INCREMENT,
    GLSL_OP_POST_DECREMENT,
    /* By component, and either side may be a scalar; but a matrix times a matrix or vector, and a
     * vector times a matrix, are linear algebra's products. */
    GLSL_OP_ADD,
    GLSL_OP_SUBTRACT,
    GLSL_OP_MULTIPLY,
    GLSL_OP_DIVIDE,
    /* By component, on int or uint, and either side may be a scalar. A shift's count may differ in
     * signedness from what is shifted, and is a scalar if that is. */
    GLSL_OP_REMAINDER,
    GLSL_OP_BIT_AND,
    GLSL_OP_BIT_OR,
    GLSL_OP_BIT_XOR,
    GLSL_OP_SHIFT_LEFT,
    GLSL_OP_SHIFT_RIGHT,
    /* On scalars. */
    GLSL_OP_LESS,
    GLSL_OP_GREATER,
    GLSL_OP_LESS_EQUAL,
    GLSL_OP_GREATER_EQUAL,
    /* On whole values, structures and arrays too, giving one bool. */
    GLSL_OP_EQUAL,
    GLSL_OP_NOT_EQUAL,
    /* AND and OR evaluate their right side only if it is needed. */
    GLSL_OP_AND,
    GLSL_OP_OR,
    GLSL_OP_XOR,
    GLSL_OP_COMMA,
    GLSL_OP_ASSIGN,
} glsl_op;

/* Arguments are as the specification gives them: in min(vec3, float), the scalar stays one.
 * Their types tell the forms apart: abs, sign, min, max, clamp and the comparisons take integers
 * too, and mix takes bools to choose by. */
typedef enum glsl_builtin {
    GLSL_FN_RADIANS,
    GLSL_FN_DEGREES,
    GLSL_FN_SIN,
    GLSL_FN_COS,
    GLSL_FN_TAN,
    GLSL_FN_ASIN,
    GLSL_FN_ACOS,
    GLSL_FN_ATAN,
    GLSL_FN_ATAN2, /* atan(y, x) */
    GLSL_FN_SINH,
    GLSL_FN_COSH,
    GLSL_FN_TANH,
    GLSL_FN_ASINH,
    GLSL_FN_ACOSH,
    GLSL_FN_ATANH,
    GLSL_FN_POW,
    GLSL_FN_EXP,
    GLSL_FN_LOG,
    GLSL_FN_EXP2,
    GLSL_FN_LOG2,
    GLSL_FN_SQRT,
    GLSL_FN_INVERSESQRT,
    GLSL_FN_ABS,
    GLSL_FN_SIGN,
    GLSL_FN_FLOOR,
    GLSL_FN_TRUNC,
    GLSL_FN_ROUND,
    GLSL_FN_ROUND_EVEN,
    GLSL_FN_CEIL,
    GLSL_FN_FRACT,
    GLSL_FN_MOD,
    GLSL_FN_MODF, /* its second argument is written to: the only one that is */
    GLSL_FN_MIN,
    GLSL_FN_MAX,
    GLSL_FN_CLAMP,
    GLSL_FN_MIX,
    GLSL_FN_STEP,
    GLSL_FN_SMOOTHSTEP,
    GLSL_FN_ISNAN,
    GLSL_FN_ISINF,
    GLSL_FN_FLOAT_BITS_TO_INT,
    GLSL_FN_FLOAT_BITS_TO_UINT,
    GLSL_FN_INT_BITS_TO_FLOAT,
    GLSL_FN_UINT_BITS_TO_FLOAT,
    GLSL_FN_PACK_SNORM_2X16,
    GLSL_FN_UNPACK_SNORM_2X16,
    GLSL_FN_PACK_UNORM_2X16,
    GLSL_FN_UNPACK_UNORM_2X16,
    GLSL_FN_PACK_HALF_2X16,
    GLSL_FN_UNPACK_HALF_2X16,
    GLSL_FN_LENGTH,
    GLSL_FN_DISTANCE,
    GLSL_FN_DOT,
    GLSL_FN_CROSS,
    GLSL_FN_NORMALIZE,
    GLSL_FN_FACEFORWARD,
    GLSL_FN_REFLECT,
    GLSL_FN_REFRACT,
    GLSL_FN_MATRIX_COMP_MULT,
    GLSL_FN_OUTER_PRODUCT,
    GLSL_FN_TRANSPOSE,
    GLSL_FN_DETERMINANT,
    GLSL_FN_INVERSE,
    GLSL_FN_LESS_THAN,
    GLSL_FN_LESS_THAN_EQUAL,
    GLSL_FN_GREATER_THAN,
    GLSL_FN_GREATER_THAN_EQUAL,
    GLSL_FN_EQUAL,
    GLSL_FN_NOT_EQUAL,
    GLSL_FN_ANY,
    GLSL_FN_ALL,
    GLSL_FN_NOT,
    GLSL_FN_DFDX,
    GLSL_FN_DFDY,
    GLSL_FN_FWIDTH,
    /* Lookups go by GLSL ES 3.00's names: the sampler's type tells texture2D from textureCube.
     * PROJ divides the coordinate by its last component. */
    GLSL_FN_TEXTURE, /* sampler, coordinate and, in a fragment shader, perhaps a bias */
    GLSL_FN_TEXTURE_PROJ,
    GLSL_FN_TEXTURE_LOD, /* sampler, coordinate, level */
    GLSL_FN_TEXTURE_PROJ_LOD,
    GLSL_FN_TEXTURE_GRAD, /* sampler, coordinate, its two derivatives */
    GLSL_FN_TEXTURE_PROJ_GRAD,
    /* The same six with an offset, which has its `value`: it is last, or just before a bias. */
    GLSL_FN_TEXTURE_OFFSET,
    GLSL_FN_TEXTURE_PROJ_OFFSET,
    GLSL_FN_TEXTURE_LOD_OFFSET,
    GLSL_FN_TEXTURE_PROJ_LOD_OFFSET,
    GLSL_FN_TEXTURE_GRAD_OFFSET,
    GLSL_FN_TEXTURE_PROJ_GRAD_OFFSET,
    GLSL_FN_TEXEL_FETCH,        /* sampler, coordinate, level */
    GLSL_FN_TEXEL_FETCH_OFFSET, /* and an offset */
    GLSL_FN_TEXTURE_SIZE,       /* sampler, level */
    GLSL_FN_COUNT,
} glsl_builtin;

typedef enum glsl_expr_kind {
    GLSL_EXPR_LITERAL,     /* value */
    GLSL_EXPR_VARIABLE,    /* variable */
    GLSL_EXPR_UNARY,       /* op, args[0] */
    GLSL_EXPR_BINARY,      /* args[0] op args[1] */
    GLSL_EXPR_ASSIGN,      /* args[0] = args[1] if op is GLSL_OP_ASSIGN, else args[0] op= args[1] */
    GLSL_EXPR_CONDITIONAL, /* args[0] ? args[1] : args[2] */
    GLSL_EXPR_CALL,        /* function(args) */
    GLSL_EXPR_BUILTIN,     /* builtin(args) */
    GLSL_EXPR_CONSTRUCT,   /* type(args); the last argument may have components to spare.
                            * A structure or array has an argument for each field or element. */
    GLSL_EXPR_INDEX,       /* args[0][args[1]], of an array, matrix or vector */
    GLSL_EXPR_FIELD,       /* args[0].field */
    GLSL_EXPR_SWIZZLE,     /* args[0].swizzle */
} glsl_expr_kind;

struct glsl_expr {
    glsl_expr_kind kind;
    const glsl_type *type;
    glsl_span span;   /* all of it */
    bool is_constant; /* a constant expression, by the language's rules */
    int depth;        /* 1 for a leaf */
    /* Its components, if they are known already, and then the operands need not be looked at.
     * Literals, constants' names and constant indices (which are in range) always have them. */
    const uint32_t *value;
    glsl_expr **args;
    int arg_count;
    union {
        glsl_op op;
        glsl_variable *variable;
        glsl_function *function;
        glsl_builtin builtin;
        const glsl_field *field;
        uint8_t swizzle[4]; /* for each component of the result, which one of args[0] */
    };
};

typedef enum glsl_stmt_kind {
    GLSL_STMT_BLOCK,    /* body and its successors; there may be none */
    GLSL_STMT_DECLARE,  /* variable, and its initial value expr or NULL. Constants have none. */
    GLSL_STMT_EXPR,     /* expr */
    GLSL_STMT_IF,       /* if (expr) body else otherwise, which may be NULL */
    GLSL_STMT_LOOP,     /* for (; expr; step) body; expr and step may be NULL. See below. */
    GLSL_STMT_DO_WHILE, /* do body while (expr) */
    GLSL_STMT_SWITCH,   /* switch (expr), whose cases are body and its successors. See below. */
    GLSL_STMT_CASE,     /* case expr: body, a block. The expr has its value; NULL is `default` */
    GLSL_STMT_RETURN,   /* expr or NULL */
    GLSL_STMT_BREAK,
    GLSL_STMT_CONTINUE,
    GLSL_STMT_DISCARD,
} glsl_stmt_kind;

/* A `for` or `while` becomes a block of its declarations and then a loop. A condition that
 * declares, as in `while (bool b = f())`, becomes a declaration there and the test `b = f()`.
 * In the same way, what the cases of a switch declare is declared before it, and assigned where it
 * was written. A switch has a case or more, and each runs on into the next. */
struct glsl_stmt {
    glsl_stmt_kind kind;
    glsl_span span;  /* of its first token, or of the name that it declares */
    glsl_stmt *next; /* in a block */
    glsl_variable *variable;
    glsl_expr *expr, *step;
    glsl_stmt *body, *otherwise;
};

struct glsl_function {
    const char *name;
    glsl_span span; /* of its name */
    int id;         /* its index in the shader's functions */
    const glsl_type *return_type;
    glsl_precision return_precision;
    glsl_variable **params;
    int param_count;
    /* A block; it may end with no `return`. In a linked program, never NULL where main calls. */
    glsl_stmt *body;
};
