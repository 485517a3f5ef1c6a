/* gl.h: the table through which the sketch layer makes every EGL and OpenGL ES call. */
#pragma once

#define EGL_EGL_PROTOTYPES 0
#define GL_GLES_PROTOTYPES 0
#include <EGL/egl.h>
#include <GLES2/gl2.h>
#include <stdbool.h>

#include "base/engine.h"
#include "sheen/sheen.h"

#define GL_FUNCTIONS(F)                                                                            \
    F(PFNEGLCHOOSECONFIGPROC, eglChooseConfig)                                                     \
    F(PFNEGLCREATECONTEXTPROC, eglCreateContext)                                                   \
    F(PFNEGLCREATEPBUFFERSURFACEPROC, eglCreatePbufferSurface)                                     \
    F(PFNEGLDESTROYCONTEXTPROC, eglDestroyContext)                                                 \
    F(PFNEGLDESTROYSURFACEPROC, eglDestroySurface)                                                 \
    F(PFNEGLGETCURRENTCONTEXTPROC, eglGetCurrentContext)                                           \
    F(PFNEGLGETCURRENTDISPLAYPROC, eglGetCurrentDisplay)                                           \
    F(PFNEGLGETCURRENTSURFACEPROC, eglGetCurrentSurface)                                           \
    F(PFNEGLGETDISPLAYPROC, eglGetDisplay)                                                         \
    F(PFNEGLGETERRORPROC, eglGetError)                                                             \
    F(PFNEGLINITIALIZEPROC, eglInitialize)                                                         \
    F(PFNEGLMAKECURRENTPROC, eglMakeCurrent)                                                       \
    F(PFNGLACTIVETEXTUREPROC, glActiveTexture)                                                     \
    F(PFNGLATTACHSHADERPROC, glAttachShader)                                                       \
    F(PFNGLBINDBUFFERPROC, glBindBuffer)                                                           \
    F(PFNGLBINDTEXTUREPROC, glBindTexture)                                                         \
    F(PFNGLBLENDFUNCPROC, glBlendFunc)                                                             \
    F(PFNGLBUFFERDATAPROC, glBufferData)                                                           \
    F(PFNGLCLEARPROC, glClear)                                                                     \
    F(PFNGLCLEARCOLORPROC, glClearColor)                                                           \
    F(PFNGLCOMPILESHADERPROC, glCompileShader)                                                     \
    F(PFNGLCREATEPROGRAMPROC, glCreateProgram)                                                     \
    F(PFNGLCREATESHADERPROC, glCreateShader)                                                       \
    F(PFNGLCULLFACEPROC, glCullFace)                                                               \
    F(PFNGLDELETEBUFFERSPROC, glDeleteBuffers)                                                     \
    F(PFNGLDELETEPROGRAMPROC, glDeleteProgram)                                                     \
    F(PFNGLDELETESHADERPROC, glDeleteShader)                                                       \
    F(PFNGLDELETETEXTURESPROC, glDeleteTextures)                                                   \
    F(PFNGLDEPTHFUNCPROC, glDepthFunc)                                                             \
    F(PFNGLDEPTHMASKPROC, glDepthMask)                                                             \
    F(PFNGLDISABLEPROC, glDisable)                                                                 \
    F(PFNGLDISABLEVERTEXATTRIBARRAYPROC, glDisableVertexAttribArray)                               \
    F(PFNGLDRAWARRAYSPROC, glDrawArrays)                                                           \
    F(PFNGLDRAWELEMENTSPROC, glDrawElements)                                                       \
    F(PFNGLENABLEPROC, glEnable)                                                                   \
    F(PFNGLENABLEVERTEXATTRIBARRAYPROC, glEnableVertexAttribArray)                                 \
    F(PFNGLFRONTFACEPROC, glFrontFace)                                                             \
    F(PFNGLGENBUFFERSPROC, glGenBuffers)                                                           \
    F(PFNGLGENTEXTURESPROC, glGenTextures)                                                         \
    F(PFNGLGENERATEMIPMAPPROC, glGenerateMipmap)                                                   \
    F(PFNGLGETACTIVEATTRIBPROC, glGetActiveAttrib)                                                 \
    F(PFNGLGETACTIVEUNIFORMPROC, glGetActiveUniform)                                               \
    F(PFNGLGETATTRIBLOCATIONPROC, glGetAttribLocation)                                             \
    F(PFNGLGETERRORPROC, glGetError)                                                               \
    F(PFNGLGETFAULTSHEENPROC, glGetFaultSHEEN)                                                     \
    F(PFNGLGETPROGRAMINFOLOGPROC, glGetProgramInfoLog)                                             \
    F(PFNGLGETPROGRAMIVPROC, glGetProgramiv)                                                       \
    F(PFNGLGETSHADERINFOLOGPROC, glGetShaderInfoLog)                                               \
    F(PFNGLGETSHADERIVPROC, glGetShaderiv)                                                         \
    F(PFNGLGETUNIFORMLOCATIONPROC, glGetUniformLocation)                                           \
    F(PFNGLLINKPROGRAMPROC, glLinkProgram)                                                         \
    F(PFNGLREADPIXELSPROC, glReadPixels)                                                           \
    F(PFNGLSHADEROPTIONSSHEENPROC, glShaderOptionsSHEEN)                                           \
    F(PFNGLSHADERSOURCEPROC, glShaderSource)                                                       \
    F(PFNGLTEXIMAGE2DPROC, glTexImage2D)                                                           \
    F(PFNGLTEXPARAMETERIPROC, glTexParameteri)                                                     \
    F(PFNGLUNIFORM1FVPROC, glUniform1fv)                                                           \
    F(PFNGLUNIFORM1IVPROC, glUniform1iv)                                                           \
    F(PFNGLUNIFORM2FVPROC, glUniform2fv)                                                           \
    F(PFNGLUNIFORM2IVPROC, glUniform2iv)                                                           \
    F(PFNGLUNIFORM3FVPROC, glUniform3fv)                                                           \
    F(PFNGLUNIFORM3IVPROC, glUniform3iv)                                                           \
    F(PFNGLUNIFORM4FVPROC, glUniform4fv)                                                           \
    F(PFNGLUNIFORM4IVPROC, glUniform4iv)                                                           \
    F(PFNGLUNIFORMMATRIX2FVPROC, glUniformMatrix2fv)                                               \
    F(PFNGLUNIFORMMATRIX3FVPROC, glUniformMatrix3fv)                                               \
    F(PFNGLUNIFORMMATRIX4FVPROC, glUniformMatrix4fv)                                               \
    F(PFNGLUSEPROGRAMPROC, glUseProgram)                                                           \
    F(PFNGLVERTEXATTRIBPOINTERPROC, glVertexAttribPointer)                                         \
    F(PFNGLVIEWPORTPROC, glViewport)

typedef struct gl_api {
#define DECLARE_FUNCTION(type, name) type name;
    GL_FUNCTIONS(DECLARE_FUNCTION)
#undef DECLARE_FUNCTION
} gl_api;

typedef void *gl_proc_address_fn(const char *name);

bool gl_load(gl_api *gl, gl_proc_address_fn *proc_address, sheen_error *err);
