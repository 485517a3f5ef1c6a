#include "gles/vertex_array.h"

#include <string.h>

#include "gles/answer.h"
#include "gles/context.h"

static const GLenum number_types[] = {
    [RASTER_FLOAT] = GL_FLOAT,
    [RASTER_FIXED] = GL_FIXED,
    [RASTER_INT8] = GL_BYTE,
    [RASTER_UINT8] = GL_UNSIGNED_BYTE,
    [RASTER_INT16] = GL_SHORT,
    [RASTER_UINT16] = GL_UNSIGNED_SHORT,
    [RASTER_INT32] = GL_INT,
    [RASTER_UINT32] = GL_UNSIGNED_INT,
    [RASTER_HALF] = GL_HALF_FLOAT,
    [RASTER_INT_2_10_10_10] = GL_INT_2_10_10_10_REV,
    [RASTER_UINT_2_10_10_10] = GL_UNSIGNED_INT_2_10_10_10_REV,
};

/* Of a component, on average. */
static const uint8_t number_sizes[] = {
    [RASTER_FLOAT] = 4,          [RASTER_FIXED] = 4,           [RASTER_INT8] = 1,
    [RASTER_UINT8] = 1,          [RASTER_INT16] = 2,           [RASTER_UINT16] = 2,
    [RASTER_INT32] = 4,          [RASTER_UINT32] = 4,          [RASTER_HALF] = 2,
    [RASTER_INT_2_10_10_10] = 1, [RASTER_UINT_2_10_10_10] = 1,
};

const gl_constant_attribute initial_attribute = {RASTER_FLOAT, .floats = {0, 0, 0, 1}};

static void set_layout(gl_attribute *attribute, int size, raster_number number, GLsizei stride)
{
    attribute->type = number_types[number];
    attribute->stride = stride;
    attribute->element_size = size * number_sizes[number];
    attribute->layout.stride = stride ? (uint32_t)stride : attribute->element_size;
    attribute->layout.size = size;
    attribute->layout.type = number;
}

static void init_vertex_array(gl_object *object)
{
    gl_vertex_array *array = (gl_vertex_array *)object;

    for (int i = 0; i < MAX_ATTRIBUTES; i++) {
        array->attributes[i].layout.location = i;
        set_layout(&array->attributes[i], 4, RASTER_FLOAT, 0);
    }
}

static void unbind_vertex_array(gl_context *ctx, gl_object *object)
{
    if (&ctx->vertex_array->object == object)
        ctx->vertex_array = ctx->default_vertex_array;
}

static void clean_up_vertex_array(gl_object *object)
{
    gl_vertex_array *array = (gl_vertex_array *)object;

    for (int i = 0; i < MAX_ATTRIBUTES; i++)
        object_release(array->attributes[i].buffer);
    object_release(array->indices);
}

const gl_class vertex_array_class = {
    GL_VERTEX_ARRAY_KHR, "a vertex array",    sizeof(gl_vertex_array),
    init_vertex_array,   unbind_vertex_array, clean_up_vertex_array,
};

void vertex_array_forget_buffer(gl_vertex_array *array, const gl_buffer *buffer)
{
    for (int i = 0; i < MAX_ATTRIBUTES; i++)
        if (array->attributes[i].buffer == buffer) {
            OBJECT_ASSIGN(array->attributes[i].buffer, NULL);
            array->attributes[i].pointer = NULL; /* or the offset would pass for an address */
        }
    if (array->indices == buffer)
        OBJECT_ASSIGN(array->indices, NULL);
}

void glGenVertexArrays(GLsizei n, GLuint *arrays)
{
    ENTER(ctx);
    names_generate(ctx, &ctx->vertex_arrays, &vertex_array_class, n, arrays);
}

void glDeleteVertexArrays(GLsizei n, const GLuint *arrays)
{
    ENTER(ctx);
    names_delete(ctx, &ctx->vertex_arrays, n, arrays);
}

GLboolean glIsVertexArray(GLuint array)
{
    ENTER_OR(ctx, GL_FALSE);
    return names_find_existing(&ctx->vertex_arrays, array) != NULL;
}

void glBindVertexArray(GLuint array)
{
    ENTER(ctx);
    gl_vertex_array *found =
        array ? names_bind_generated(ctx, &ctx->vertex_arrays, array) : ctx->default_vertex_array;

    if (found)
        ctx->vertex_array = found;
}

/* ---- Arrays ---- */

bool check_attribute_index(gl_context *ctx, GLuint index)
{
    return CHECK_VALUE(ctx, index < MAX_ATTRIBUTES, "there are only %d attributes, so no index %u",
                       MAX_ATTRIBUTES, index);
}

typedef enum conversion { TO_FLOAT, TO_NORMALIZED, TO_INTEGER } conversion;

static void set_pointer(gl_context *ctx, GLuint index, GLint size, GLenum type, conversion to,
                        GLsizei stride, const void *pointer)
{
    int number = find_enum(number_types, COUNT_OF(number_types), type);
    bool is_integer = number >= RASTER_INT8 && number <= RASTER_UINT32;
    bool is_packed = number == RASTER_INT_2_10_10_10 || number == RASTER_UINT_2_10_10_10;
    gl_buffer *buffer = ctx->buffers[BUFFER_ARRAY];

    if (!check_attribute_index(ctx, index) ||
        !CHECK_VALUE(ctx, size >= 1 && size <= 4, "the size must be 1 to 4, not %d", size) ||
        !check_enum(ctx, number >= 0, type, "an attribute type") ||
        !check_enum(ctx, is_integer || to != TO_INTEGER, type, "an integer type") ||
        !check_not_negative(ctx, stride, "the stride") ||
        !CHECK_OPERATION(ctx, !is_packed || size == 4, "a packed type's size is 4, not %d", size) ||
        !CHECK_OPERATION(ctx, buffer || !pointer || ctx->vertex_array == ctx->default_vertex_array,
                         "a vertex array object takes only buffers, and none is bound"))
        return;

    gl_attribute *attribute = &ctx->vertex_array->attributes[index];

    OBJECT_ASSIGN(attribute->buffer, buffer);
    attribute->pointer = pointer;
    attribute->layout.normalized = to == TO_NORMALIZED;
    attribute->layout.is_integer = to == TO_INTEGER;
    set_layout(attribute, size, number, stride);
}

void glVertexAttribPointer(GLuint index, GLint size, GLenum type, GLboolean normalized,
                           GLsizei stride, const void *pointer)
{
    ENTER(ctx);
    set_pointer(ctx, index, size, type, normalized ? TO_NORMALIZED : TO_FLOAT, stride, pointer);
}

void glVertexAttribIPointer(GLuint index, GLint size, GLenum type, GLsizei stride,
                            const void *pointer)
{
    ENTER(ctx);
    set_pointer(ctx, index, size, type, TO_INTEGER, stride, pointer);
}

void glEnableVertexAttribArray(GLuint index)
{
    ENTER(ctx);
    if (check_attribute_index(ctx, index))
        ctx->vertex_array->attributes[index].enabled = true;
}

void glDisableVertexAttribArray(GLuint index)
{
    ENTER(ctx);
    if (check_attribute_index(ctx, index))
        ctx->vertex_array->attributes[index].enabled = false;
}

void glVertexAttribDivisor(GLuint index, GLuint divisor)
{
    ENTER(ctx);
    if (check_attribute_index(ctx, index))
        ctx->vertex_array->attributes[index].layout.divisor = divisor;
}

/* ---- The values of attributes that have no array ---- */

static void set_constant(const char *call, GLuint index, raster_number type, int size,
                         const void *values)
{
    ENTER_AS(ctx, call);
    gl_constant_attribute constant = initial_attribute;

    if (check_attribute_index(ctx, index) && values) {
        constant.type = type;
        memcpy(constant.integers, values, size * sizeof(GLint));
        ctx->constant_attributes[index] = constant;
    }
}

void glVertexAttrib1f(GLuint index, GLfloat x)
{
    set_constant(__func__, index, RASTER_FLOAT, 1, &x);
}

void glVertexAttrib2f(GLuint index, GLfloat x, GLfloat y)
{
    set_constant(__func__, index, RASTER_FLOAT, 2, (GLfloat[]){x, y});
}

void glVertexAttrib3f(GLuint index, GLfloat x, GLfloat y, GLfloat z)
{
    set_constant(__func__, index, RASTER_FLOAT, 3, (GLfloat[]){x, y, z});
}

void glVertexAttrib4f(GLuint index, GLfloat x, GLfloat y, GLfloat z, GLfloat w)
{
    set_constant(__func__, index, RASTER_FLOAT, 4, (GLfloat[]){x, y, z, w});
}

#define DEFINE_VECTOR_FORM(size)                                                                   \
    void glVertexAttrib##size##fv(GLuint index, const GLfloat *v)                                  \
    {                                                                                              \
        set_constant(__func__, index, RASTER_FLOAT, size, v);                                      \
    }

DEFINE_VECTOR_FORM(1)
DEFINE_VECTOR_FORM(2)
DEFINE_VECTOR_FORM(3)
DEFINE_VECTOR_FORM(4)

void glVertexAttribI4i(GLuint index, GLint x, GLint y, GLint z, GLint w)
{
    set_constant(__func__, index, RASTER_INT32, 4, (GLint[]){x, y, z, w});
}

void glVertexAttribI4iv(GLuint index, const GLint *v)
{
    set_constant(__func__, index, RASTER_INT32, 4, v);
}

void glVertexAttribI4ui(GLuint index, GLuint x, GLuint y, GLuint z, GLuint w)
{
    set_constant(__func__, index, RASTER_UINT32, 4, (GLuint[]){x, y, z, w});
}

void glVertexAttribI4uiv(GLuint index, const GLuint *v)
{
    set_constant(__func__, index, RASTER_UINT32, 4, v);
}

/* ---- Queries ---- */

static gl_answer answer_constant(const gl_constant_attribute *constant)
{
    if (constant->type == RASTER_FLOAT)
        return answer_from(ANSWER_FLOAT, 4, constant->floats);
    return answer_from(constant->type == RASTER_INT32 ? ANSWER_INT : ANSWER_UINT, 4,
                       constant->integers);
}

static gl_answer query_attribute(gl_context *ctx, GLuint index, GLenum name)
{
    if (!check_attribute_index(ctx, index))
        return NO_ANSWER;

    const gl_attribute *attribute = &ctx->vertex_array->attributes[index];

    switch (name) {
    case GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING:
        return answer_integer(object_name(attribute->buffer));
    case GL_VERTEX_ATTRIB_ARRAY_ENABLED:
        return answer_integer(attribute->enabled);
    case GL_VERTEX_ATTRIB_ARRAY_SIZE:
        return answer_integer(attribute->layout.size);
    case GL_VERTEX_ATTRIB_ARRAY_STRIDE:
        return answer_integer(attribute->stride);
    case GL_VERTEX_ATTRIB_ARRAY_TYPE:
        return answer_integer(attribute->type);
    case GL_VERTEX_ATTRIB_ARRAY_NORMALIZED:
        return answer_integer(attribute->layout.normalized);
    case GL_VERTEX_ATTRIB_ARRAY_INTEGER:
        return answer_integer(attribute->layout.is_integer);
    case GL_VERTEX_ATTRIB_ARRAY_DIVISOR:
        return answer_integer(attribute->layout.divisor);
    case GL_CURRENT_VERTEX_ATTRIB:
        return answer_constant(&ctx->constant_attributes[index]);
    default:
        report_bad_enum(ctx, name, "an attribute parameter");
        return NO_ANSWER;
    }
}

void glGetVertexAttribfv(GLuint index, GLenum pname, GLfloat *params)
{
    ENTER(ctx);
    answer_as_floats(query_attribute(ctx, index, pname), params);
}

void glGetVertexAttribiv(GLuint index, GLenum pname, GLint *params)
{
    ENTER(ctx);
    answer_as_integers(query_attribute(ctx, index, pname), params);
}

void glGetVertexAttribIiv(GLuint index, GLenum pname, GLint *params)
{
    ENTER(ctx);
    answer_as_integers(query_attribute(ctx, index, pname), params);
}

void glGetVertexAttribIuiv(GLuint index, GLenum pname, GLuint *params)
{
    ENTER(ctx);
    answer_as_integers(query_attribute(ctx, index, pname), (GLint *)params);
}

void glGetVertexAttribPointerv(GLuint index, GLenum pname, void **pointer)
{
    ENTER(ctx);
    if (check_attribute_index(ctx, index) &&
        check_enum(ctx, pname == GL_VERTEX_ATTRIB_ARRAY_POINTER, pname,
                   "GL_VERTEX_ATTRIB_ARRAY_POINTER"))
        *pointer = (void *)ctx->vertex_array->attributes[index].pointer;
}
