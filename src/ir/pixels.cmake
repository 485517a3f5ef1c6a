target_sources(sheen_ir PRIVATE
  blend.c
  format_code.c
  sample.c
  sample_level.c
)
