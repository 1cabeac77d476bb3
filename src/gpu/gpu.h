#pragma once
// Every GL call in Pinhole is made in this folder. There are five nouns: a Mesh, a Texture and a
// Program are drawn into a Target, in a Pass.
//
//     gpu::Mesh triangle({.label = "triangle", .layout = {{.size = 3}}});
//     triangle.upload(std::span(corners));
//     gpu::Target target({.label = "scene", .size = {640, 480}});
//
//     gpu::Frame frame;
//     gpu::Pass pass = frame.pass({.name = "scene", .target = target, .clear = rgb(0xFFFFFF)});
//     pass.draw({.label = "first triangle",
//                .program = device.program("flat.vert", "flat.frag"),
//                .mesh = triangle,
//                .state = {.cull = gpu::Cull::Back},
//                .uniforms = {{"clipFromModel", clipFromModel}, {"color", rgb(0xFF0000)}}});
//     Image picture = target.read();
//
// A draw happens at once and names its whole state, so nothing carries over from the one before.
// Resources free themselves. The Device must be current whenever one is made, used or destroyed.

#include "gpu/counter.h"
#include "gpu/device.h"
#include "gpu/frame.h"
#include "gpu/mesh.h"
#include "gpu/program.h"
#include "gpu/target.h"
#include "gpu/texture.h"
