/* gl.h: the OpenGL ES 3.0 functions of whichever library a worker process loaded. */
#pragma once

#include <GLES3/gl3.h>

// clang-format off
#define GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindAttribLocation) X(BindBuffer) X(BindBufferBase) \
    X(BindFramebuffer) X(BindTexture) X(BlendFunc) X(BufferData) X(BufferSubData) \
    X(CheckFramebufferStatus) X(Clear) X(ClearColor) X(CompileShader) X(CreateProgram) \
    X(CreateShader) X(Disable) X(DrawBuffers) X(DrawElements) X(DrawElementsInstanced) X(Enable) \
    X(EnableVertexAttribArray) X(Finish) X(FramebufferTexture2D) X(GenBuffers) X(GenFramebuffers) \
    X(GenTextures) X(GenerateMipmap) X(GetError) X(GetProgramInfoLog) X(GetProgramiv) \
    X(GetShaderInfoLog) X(GetShaderiv) X(GetString) X(GetUniformLocation) X(LinkProgram) \
    X(ReadPixels) X(ShaderSource) X(TexImage2D) X(TexParameteri) X(TexStorage2D) X(Uniform1f) \
    X(Uniform1i) X(Uniform3fv) X(UniformMatrix4fv) X(UseProgram) X(VertexAttribDivisor) \
    X(VertexAttribPointer) X(Viewport)
// clang-format on

typedef struct gl_functions {
#define DECLARE(name) __typeof__(gl##name) *name; /* NOLINT(bugprone-macro-parentheses) */
    GL_FUNCTIONS(DECLARE)
#undef DECLARE
} gl_functions;

extern gl_functions gl;

/* Loads an EGL library, makes a context current on a new pbuffer and fills `gl`; or exits. */
void gl_open(const char *library, int width, int height, int samples);

/* Ends the display, which lets a driver finish writing its shader cache. */
void gl_close(void);
