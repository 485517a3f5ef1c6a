pkg_check_modules(XXHASH REQUIRED libxxhash) # for its header alone

add_library(sheen_glsl STATIC
  block_layout.c
  builtin_functions.c
  builtin_table.c
  builtin_variables.c
  call_graph.c
  check_blocks.c
  check_calls.c
  check_declarations.c
  check_functions.c
  check_operators.c
  check_qualifiers.c
  check_switch.c
  check_types.c
  check_values.c
  compile.c
  diag.c
  format_log.c
  hints.c
  language.c
  lexer.c
  link.c
  link_attributes.c
  link_blocks.c
  link_captures.c
  link_outputs.c
  link_types.c
  link_uniforms.c
  link_varyings.c
  macro.c
  names.c
  number.c
  parse_declarations.c
  parse_expressions.c
  parse_statements.c
  parse_types.c
  parser.c
  preprocessor.c
  preprocessor_expr.c
  scope.c
  source.c
  type.c
)
target_include_directories(sheen_glsl PRIVATE ${XXHASH_INCLUDE_DIRS})
target_link_libraries(sheen_glsl PUBLIC sheen_base)
