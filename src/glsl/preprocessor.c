/* preprocessor.c: reads the source, obeying directives and skipping what they leave out. */
#include "glsl/preprocessor.h"

#include <string.h>

struct glsl_conditional {
    glsl_conditional *outer;
    glsl_token directive;
    int depth;
    bool live;    /* the current branch is compiled */
    bool settled; /* no later branch will be */
    bool has_else;
};

static glsl_token next_in_line(glsl_preprocessor *pp)
{
    return glsl_lex_in_line(&pp->lexer);
}

static bool is_live(const glsl_conditional *conditional)
{
    return !conditional || conditional->live;
}

bool glsl_expect_line_end(glsl_preprocessor *pp, glsl_token token)
{
    if (token.kind != TOKEN_END)
        glsl_error(pp->diags, token.span, "expected the directive to end here");
    return token.kind == TOKEN_END;
}

static bool read_macro_name(glsl_preprocessor *pp, glsl_token directive, glsl_token *name)
{
    *name = next_in_line(pp);
    if (name->kind != TOKEN_NAME)
        glsl_error(pp->diags, name->span, "expected a macro's name after #%s",
                   directive.name->text);
    return name->kind == TOKEN_NAME;
}

static void do_define(glsl_preprocessor *pp, glsl_token directive)
{
    glsl_token name;

    if (read_macro_name(pp, directive, &name))
        glsl_define_macro(pp, name);
}

static void do_undef(glsl_preprocessor *pp, glsl_token directive)
{
    glsl_token name;

    if (read_macro_name(pp, directive, &name))
        glsl_undefine_macro(pp, name);
}

static bool read_condition(glsl_preprocessor *pp, glsl_token directive)
{
    bool wants_macro = glsl_name_is(directive.name, "ifdef");
    glsl_token name;
    int32_t value;

    if (!wants_macro && !glsl_name_is(directive.name, "ifndef"))
        return glsl_evaluate_line(pp, &value, 1) && value;
    if (!read_macro_name(pp, directive, &name))
        return false;
    glsl_expect_line_end(pp, next_in_line(pp));
    return (name.name->macro != NULL) == wants_macro;
}

static void begin_branch(glsl_preprocessor *pp, glsl_token directive)
{
    glsl_conditional *c = pp->conditional;

    c->live = !c->settled && (c->has_else || read_condition(pp, directive));
    c->settled |= c->live;
}

static void do_if(glsl_preprocessor *pp, glsl_token directive)
{
    glsl_conditional *outer = pp->conditional, *c = ARENA_NEW(pp->scratch, glsl_conditional);

    *c = (glsl_conditional){
        .outer = outer,
        .directive = directive,
        .depth = outer ? outer->depth + 1 : 1,
        .settled = !is_live(outer),
    };
    glsl_check_limit(pp->diags, directive.span, c->depth, GLSL_MAX_NESTING, "#if nests too deeply");
    pp->conditional = c;
    begin_branch(pp, directive);
}

/* #elif, #else and #endif */
static void do_branch(glsl_preprocessor *pp, glsl_token directive)
{
    glsl_conditional *c = pp->conditional;
    const char *word = directive.name->text;

    if (!c) {
        glsl_error(pp->diags, directive.span, "#%s without #if", word);
        return;
    }
    if (strcmp(word, "elif") != 0 && is_live(c->outer))
        glsl_expect_line_end(pp, next_in_line(pp));
    if (!strcmp(word, "endif")) {
        pp->conditional = c->outer;
        return;
    }
    if (c->has_else)
        glsl_error(pp->diags, directive.span, "#%s after #else", word);
    c->has_else |= !strcmp(word, "else");
    begin_branch(pp, directive);
}

static void do_error(glsl_preprocessor *pp, glsl_token directive)
{
    char text[200] = "";
    size_t length = 0;

    for (glsl_token t; (t = next_in_line(pp)).kind != TOKEN_END;) {
        if (length + 1 + t.name->length >= sizeof text)
            break;
        if (t.follows_space)
            text[length++] = ' ';
        memcpy(text + length, t.name->text, t.name->length);
        length += t.name->length;
    }
    glsl_error(pp->diags, directive.span, "#error%s", text);
}

/* Only one pragma means anything here. */
static void do_pragma(glsl_preprocessor *pp, glsl_token directive)
{
    static const char *const words[] = {"STDGL", "invariant", "(", "all", ")"};

    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (!glsl_name_is(next_in_line(pp).name, words[i]))
            return;
    }
    if (pp->language.version >= GLSL_ES_300 && pp->diags->stage == GLSL_FRAGMENT)
        glsl_error(pp->diags, directive.span,
                   "only a vertex shader can make all outputs invariant");
    pp->language.all_invariant = true;
}

static void do_line(glsl_preprocessor *pp, glsl_token directive)
{
    int32_t values[2] = {0, pp->file_number};

    if (!glsl_evaluate_line(pp, values, 2))
        return;
    if (values[0] < 0 || values[1] < 0) {
        glsl_error(pp->diags, directive.span, "the numbers of #line cannot be negative");
        return;
    }
    glsl_source_renumber(pp->source, pp->diags->memory, pp->lexer.offset, values[0]);
    pp->file_number = values[1];
}

/* Each extension is for 1.00 alone, as 3.00 has its features built in. */
static void set_version(glsl_preprocessor *pp, int version)
{
    pp->language.version = version;
    pp->language.offered = version == GLSL_ES_100 ? pp->options->extensions : 0;
    glsl_predefine_macros(pp);
}

static _Noreturn void reject_version(glsl_preprocessor *pp, glsl_token number, bool es)
{
    glsl_diagnostic *d = glsl_error(pp->diags, number.span, "#version %s%s is not supported",
                                    number.name->text, es ? " es" : "");

    if (pp->options->offer_es_300)
        glsl_help(pp->diags, d, "write '#version 300 es' or '#version 100', as in WebGL 2 and 1");
    else
        glsl_help(pp->diags, d, "only GLSL ES 1.00, the language of WebGL 1, is on offer");
    glsl_give_up(pp->diags);
}

static void do_version(glsl_preprocessor *pp, glsl_token directive)
{
    glsl_token number = next_in_line(pp), profile = next_in_line(pp);
    bool es = glsl_name_is(profile.name, "es");
    bool newer = es && glsl_name_is(number.name, "300") && pp->options->offer_es_300;

    if (number.kind != TOKEN_NUMBER) {
        glsl_error(pp->diags, number.span, "expected a number after #version");
    } else if (!newer && !glsl_name_is(number.name, "100")) {
        reject_version(pp, number, es);
    } else if (pp->seen_directive || pp->seen_code) {
        glsl_error(pp->diags, directive.span, "#version must come first in the shader");
        if (newer) /* the rest would be read as the wrong language */
            glsl_give_up(pp->diags);
    } else {
        glsl_expect_line_end(pp, newer ? next_in_line(pp) : profile);
        set_version(pp, newer ? GLSL_ES_300 : GLSL_ES_100);
    }
}

static unsigned find_extensions(const glsl_name *name)
{
    unsigned bits = 0;

    for (const glsl_extension_row *row = glsl_extensions; row->name; row++) {
        if (glsl_name_is(name, row->name) || glsl_name_is(name, "all"))
            bits |= row->bit;
    }
    return bits;
}

static void report_missing_extension(glsl_preprocessor *pp, glsl_token name, glsl_severity severity)
{
    glsl_diagnostic *d = glsl_report(pp->diags, severity, name.span,
                                     "the extension %s is not supported", name.name->text);

    if (pp->language.version >= GLSL_ES_300 && find_extensions(name.name))
        glsl_help(pp->diags, d, "GLSL ES 3.00 has its features built in; remove this line");
}

static void set_extension(glsl_preprocessor *pp, glsl_token name, glsl_token behavior)
{
    bool require = glsl_name_is(behavior.name, "require");
    bool enable = require || glsl_name_is(behavior.name, "enable");
    bool warn = glsl_name_is(behavior.name, "warn"), all = glsl_name_is(name.name, "all");
    unsigned bits = find_extensions(name.name) & pp->language.offered;
    glsl_language *language = &pp->language;

    if (!enable && !warn && !glsl_name_is(behavior.name, "disable")) {
        glsl_error(pp->diags, behavior.span, "expected require, enable, warn or disable");
    } else if (all && enable) {
        glsl_error(pp->diags, behavior.span, "'all' takes only warn or disable");
    } else if (!all && !bits) {
        report_missing_extension(pp, name, require ? GLSL_SEVERITY_ERROR : GLSL_SEVERITY_WARNING);
    } else {
        language->enabled = (language->enabled & ~bits) | (enable || warn ? bits : 0);
        language->warned = (language->warned & ~bits) | (warn ? bits : 0);
    }
}

static void do_extension(glsl_preprocessor *pp, glsl_token directive)
{
    glsl_token name = next_in_line(pp), colon = next_in_line(pp), behavior = next_in_line(pp);

    if (name.kind != TOKEN_NAME || colon.kind != ':') {
        glsl_error(pp->diags, name.span, "expected '#extension NAME : enable'");
        return;
    }
    if (pp->seen_code)
        glsl_report(pp->diags, glsl_habit_severity(pp->options), directive.span,
                    "#extension must come before all code, even 'precision'");
    if (glsl_expect_line_end(pp, next_in_line(pp)))
        set_extension(pp, name, behavior);
}

/* Whatever the file declares would be reported as missing, so nothing more is read. */
static void do_include(glsl_preprocessor *pp, glsl_token directive)
{
    glsl_diagnostic *d = glsl_error(pp->diags, directive.span, "GLSL ES has no #include");

    glsl_help(pp->diags, d, "paste the file's text here");
    glsl_give_up(pp->diags);
}

static const struct directive {
    const char *word;
    void (*run)(glsl_preprocessor *pp, glsl_token directive);
    bool even_when_skipping;
} directives[] = {
    {"if", do_if, true},
    {"ifdef", do_if, true},
    {"ifndef", do_if, true},
    {"elif", do_branch, true},
    {"else", do_branch, true},
    {"endif", do_branch, true},
    {"define", do_define, false},
    {"undef", do_undef, false},
    {"error", do_error, false},
    {"pragma", do_pragma, false},
    {"line", do_line, false},
    {"version", do_version, false},
    {"extension", do_extension, false},
    {"include", do_include, false},
};

static void run_directive(glsl_preprocessor *pp, glsl_token word)
{
    bool live = is_live(pp->conditional);

    for (const struct directive *d = directives; d < directives + COUNT_OF(directives); d++) {
        if (glsl_name_is(word.name, d->word) && (live || d->even_when_skipping)) {
            d->run(pp, word);
            return;
        }
    }
    if (live && word.kind == TOKEN_NAME)
        glsl_error(pp->diags, word.span, "unknown directive #%s", word.name->text);
    else if (live && word.kind != TOKEN_END)
        glsl_error(pp->diags, word.span, "expected a directive after '#'");
}

glsl_token glsl_source_token(glsl_preprocessor *pp)
{
    for (;;) {
        glsl_token token = glsl_lex(&pp->lexer);

        if (token.kind == '#' && token.starts_line) {
            run_directive(pp, next_in_line(pp));
            pp->seen_directive = true;
            while (next_in_line(pp).kind != TOKEN_END)
                continue;
        } else if (token.kind == TOKEN_END && pp->conditional) {
            glsl_token open = pp->conditional->directive;
            glsl_error(pp->diags, open.span, "this #%s has no #endif", open.name->text);
            glsl_give_up(pp->diags);
        } else if (is_live(pp->conditional)) {
            pp->seen_code = true;
            return token;
        }
    }
}

void glsl_start_preprocessor(glsl_preprocessor *pp)
{
    set_version(pp, GLSL_ES_100);
}
