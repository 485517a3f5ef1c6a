#version 300 es
// What goes before Shadertoy's code. shadertoy_main.glsl goes after it.

precision highp float;
precision highp int;

#define HW_PERFORMANCE 1

uniform vec3 iResolution;
uniform float iTime, iTimeDelta, iFrameRate;
uniform int iFrame;
uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
uniform vec3 iChannelResolution[4];
uniform float iChannelTime[4]; // 0, as a still picture's is

const float iSampleRate = 44100.0;

out vec4 sheen_FragColor;
