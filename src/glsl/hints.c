/* hints.c: guesses at what was meant. */
#include <string.h>

#include "base/spelling.h"
#include "glsl/checker.h"

#define OLDER "that is GLSL ES 1.00; "
#define DESKTOP "that is desktop GLSL; "

/* Words that people bring from other versions and other languages. */
static const struct {
    glsl_needs needs;
    const char *words;
    const char *help;
} foreign[] = {
    {{ONLY_IN_100}, "texture", GLSL_NEEDS_300 "in 1.00, call texture2D or textureCube"},
    {{ONLY_IN_100},
     "textureLod textureGrad textureProj",
     GLSL_NEEDS_300 "in 1.00, the names start with texture2D or textureCube"},
    {{ONLY_IN_100},
     "texelFetch textureSize",
     GLSL_NEEDS_300 "in 1.00, pass the texture's size in a uniform"},
    {{ONLY_IN_100}, "round", GLSL_NEEDS_300 "in 1.00, write floor(x + 0.5)"},
    {{ONLY_IN_100},
     "inverse transpose determinant trunc sinh cosh tanh isnan isinf outerProduct",
     GLSL_NEEDS_300 "in 1.00, write the function yourself"},
    {{ONLY_IN_100}, "layout flat smooth centroid", GLSL_NEEDS_300 "in 1.00, leave it out"},
    {{ONLY_IN_100}, "uint", GLSL_NEEDS_300 "in 1.00, use int"},
    {{ONLY_IN_100}, "uvec2 uvec3 uvec4", GLSL_NEEDS_300 "in 1.00, use ivec2, ivec3 or ivec4"},
    {{ONLY_IN_100}, "switch", GLSL_NEEDS_300 "in 1.00, use if and else"},
    {{ONLY_IN_100}, "gl_VertexID gl_InstanceID", GLSL_NEEDS_300 "in 1.00, pass it in an attribute"},
    {{ONLY_IN_100},
     "gl_FragDepth",
     GLSL_NEEDS_300 "in 1.00, use gl_FragDepthEXT from GL_EXT_frag_depth"},
    {{FROM_300}, "attribute", OLDER "in 3.00, write 'in'"},
    {{FROM_300},
     "varying",
     OLDER "in 3.00, write 'out' in the vertex shader and 'in' in the fragment shader"},
    {{FROM_300},
     "gl_FragColor gl_FragData",
     OLDER "in 3.00, declare 'out vec4 color;' and assign to that"},
    {{FROM_300}, "gl_FragDepthEXT", OLDER "in 3.00, use gl_FragDepth"},
    {{FROM_300}, "texture2D textureCube", OLDER "in 3.00, call texture"},
    {{FROM_300},
     "texture2DProj texture2DLod texture2DLodEXT texture2DGradEXT textureCubeLod textureCubeLodEXT "
     "textureCubeGradEXT",
     OLDER "in 3.00, call textureProj, textureLod or textureGrad"},
    {{FROM_300}, "unsigned", "use uint"},
    {{ONLY_IN_100}, "unsigned", "use int"},
    {{IN_ANY_VERSION},
     "gl_Vertex gl_Normal gl_Color gl_MultiTexCoord0",
     DESKTOP "declare an attribute of your own"},
    {{IN_ANY_VERSION}, "gl_TexCoord gl_FrontColor", DESKTOP "declare a varying of your own"},
    {{IN_ANY_VERSION},
     "gl_ModelViewMatrix gl_ProjectionMatrix gl_ModelViewProjectionMatrix gl_NormalMatrix "
     "gl_LightSource ftransform",
     DESKTOP "declare a uniform of your own"},
    {{IN_ANY_VERSION}, "double half fixed", "use float"},
    {{IN_ANY_VERSION}, "float2 float3 float4", "the vector types are vec2, vec3 and vec4"},
    {{IN_ANY_VERSION}, "let var", "a declaration starts with its type, as in 'float x'"},
    {{IN_ANY_VERSION}, "lerp", "use mix"},
    {{IN_ANY_VERSION}, "frac", "use fract"},
    {{IN_ANY_VERSION}, "fmod", "use mod"},
    {{IN_ANY_VERSION}, "atan2", "use atan(y, x)"},
    {{IN_ANY_VERSION}, "saturate", "use clamp(x, 0.0, 1.0)"},
    {{IN_ANY_VERSION}, "PI M_PI", "GLSL has no such constant; add 'const float PI = 3.14159265;'"},
    {{IN_ANY_VERSION},
     "random noise",
     "GLSL ES has no such function built in; define it above its first use"},
};

static bool has_word(const char *words, const glsl_name *name)
{
    for (const char *at = words; (at = strstr(at, name->text)); at++) {
        if ((at == words || at[-1] == ' ') && (!at[name->length] || at[name->length] == ' '))
            return true;
    }
    return false;
}

bool glsl_hint_foreign(glsl_checker *ck, glsl_diagnostic *d, const glsl_name *name)
{
    for (size_t i = 0; i < COUNT_OF(foreign); i++) {
        if (glsl_version_has(ck->language->version, foreign[i].needs) &&
            has_word(foreign[i].words, name)) {
            glsl_help(ck->diags, d, "%s", foreign[i].help);
            return true;
        }
    }
    return false;
}

/* Spelling */

static void offer(glsl_checker *ck, glsl_diagnostic *d, spelling_guess g)
{
    if (g.best)
        glsl_help(ck->diags, d, "did you mean '%s'?", g.best);
}

void glsl_hint_field(glsl_checker *ck, glsl_diagnostic *d, const glsl_type *structure,
                     const glsl_name *name)
{
    spelling_guess g = spelling_start(name->text);

    for (int i = 0; i < structure->field_count; i++)
        spelling_consider(&g, structure->fields[i].name);
    offer(ck, d, g);
}

static bool could_be(const glsl_name *name, glsl_role role)
{
    const glsl_symbol *symbol = name->symbol;
    int keyword = name->keyword;
    bool is_type = keyword == TOKEN_TYPE || (symbol && symbol->structure);

    if (role == GLSL_ROLE_TYPE) /* a misspelt qualifier or `return` looks like a type too */
        return is_type || keyword > TOKEN_RESERVED;
    if (role == GLSL_ROLE_FUNCTION)
        return is_type || name->macro || name->builtin || (symbol && symbol->overload_count);
    return name->macro || (symbol && symbol->variable) || keyword == TOKEN_TRUE ||
           keyword == TOKEN_FALSE;
}

static void hint_spelling(glsl_checker *ck, glsl_diagnostic *d, const glsl_name *name,
                          glsl_role role)
{
    enum { MOST_NAMES = 10000 }; /* past which guessing would be slow */
    spelling_guess g = spelling_start(name->text);

    for (size_t i = 0; i < ck->names->capacity && ck->names->count <= MOST_NAMES; i++) {
        const glsl_name *other = ck->names->slots[i];
        if (other && other != name && could_be(other, role))
            spelling_consider(&g, other->text);
    }
    offer(ck, d, g);
}

void glsl_report_unknown(glsl_checker *ck, glsl_token token, glsl_role role)
{
    static const char *const roles[] = {"name", "type", "function"};
    glsl_name *name = token.name;

    if (name->excused || ck->diags->muted)
        return;
    name->excused = true;
    glsl_diagnostic *d =
        glsl_error(ck->diags, token.span, "unknown %s '%s'", roles[role], name->text);
    if (name->macro)
        glsl_help(ck->diags, d, "a macro with parameters needs arguments, and none can use itself");
    else if (name->out_of_scope)
        glsl_help(ck->diags, d, "it was declared in a function, block or loop that has ended");
    else if (!glsl_hint_foreign(ck, d, name))
        hint_spelling(ck, d, name, role);
    if (!d->help && role == GLSL_ROLE_FUNCTION)
        glsl_help(ck->diags, d, "a function must be declared above its first use");
}

/* Conversions */

/* The expression as written, if that is short and plain. */
static const char *quote(glsl_checker *ck, const glsl_expr *e)
{
    enum { LONGEST_QUOTE = 32 };
    const char *text = ck->shader->source.text + e->span.offset;
    int brackets = 0;

    if (e->span.length > LONGEST_QUOTE)
        return "...";
    for (uint32_t i = 0; i < e->span.length; i++) {
        brackets += (text[i] == '(') - (text[i] == ')');
        if (text[i] < ' ' || text[i] > '~')
            return "...";
    }
    return brackets ? "..." : arena_copy_text(ck->scratch, text, e->span.length);
}

static const char *literal_suffix(glsl_base base)
{
    return base == GLSL_FLOAT ? ".0" : base == GLSL_UINT ? "u" : "";
}

static void hint_base(glsl_checker *ck, glsl_diagnostic *d, const glsl_expr *e,
                      const glsl_type *wanted)
{
    glsl_base from = e->type->base, to = wanted->base;
    bool negated = e->kind == GLSL_EXPR_UNARY && e->op == GLSL_OP_NEGATE;
    const glsl_expr *digits = negated ? e->args[0] : e;
    const char *first = glsl_basic_type(MIN(from, to), 1, 1)->name;
    const char *second = glsl_basic_type(MAX(from, to), 1, 1)->name;

    if (to == GLSL_BOOL && glsl_is_scalar(wanted))
        glsl_help(ck->diags, d, "compare it with zero, as in 'x != 0%s'", literal_suffix(from));
    else if (from == GLSL_BOOL || to == GLSL_BOOL)
        glsl_help(ck->diags, d, "convert it with %s(%s)", wanted->name, quote(ck, e));
    else if (from != GLSL_FLOAT && digits->kind == GLSL_EXPR_LITERAL)
        glsl_help(ck->diags, d, "GLSL ES keeps %s and %s apart; write %s%u%s", first, second,
                  negated ? "-" : "", *digits->value, literal_suffix(to));
    else
        glsl_help(ck->diags, d, "GLSL ES keeps %s and %s apart; write %s(%s)", first, second,
                  wanted->name, quote(ck, e));
}

void glsl_hint_conversion(glsl_checker *ck, glsl_diagnostic *d, const glsl_expr *e,
                          const glsl_type *wanted)
{
    const glsl_type *type = e->type;

    if (!glsl_is_basic(type) || !glsl_is_basic(wanted) || type == wanted)
        return;
    if (type->rows == wanted->rows && type->columns == wanted->columns)
        hint_base(ck, d, e, wanted);
    else if (glsl_is_scalar(type) || (glsl_is_matrix(type) && glsl_is_matrix(wanted)))
        glsl_help(ck->diags, d, "convert it with %s(%s)", wanted->name, quote(ck, e));
    else if (type->base != wanted->base || glsl_is_matrix(type) || glsl_is_matrix(wanted))
        return;
    else if (type->base == GLSL_BOOL && glsl_is_scalar(wanted))
        glsl_help(ck->diags, d, "reduce it to one bool with any() or all()");
    else if (type->rows > wanted->rows)
        glsl_help(ck->diags, d, "pick components with a swizzle, such as .%.*s", wanted->rows,
                  "xyz");
    else if (type->base == GLSL_FLOAT)
        glsl_help(ck->diags, d, "add what is missing, as in %s(%s, %s1.0)", wanted->name,
                  quote(ck, e), wanted->rows - type->rows > 1 ? "0.0, " : "");
}
