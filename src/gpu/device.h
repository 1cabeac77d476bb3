#pragma once

#include "gpu/context.h"
#include "gpu/program.h"

#include <map>

namespace pinhole::gpu {

struct DeviceInfo {
    std::string renderer;
    int version = 0;       ///< 33 for OpenGL 3.3
    bool software = false; ///< the CPU does the drawing, so triangles and texture taps are dear
    int maxSize = 0;       ///< of a texture or target, along either side
    int maxSamples = 1;
    float maxAnisotropy = 1;
    bool countsRuns = false; ///< it has pipeline statistics
    bool computes = false;   ///< it has compute shaders
};

/// The one context that owns every resource, and the programs compiled on it.
class Device {
public:
    explicit Device(std::unique_ptr<Context> context);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    void makeCurrent() { context_->makeCurrent(); }
    [[nodiscard]] const DeviceInfo& info() const { return info_; }

    /// The program made of these files in shaders/, compiled on first use.
    /// Each word of `defines` is #defined.
    const Program& program(const std::string& vertex, const std::string& fragment,
                           const std::string& defines = "");

    /// Likewise for a compute shader, on a device that `computes`.
    const Program& computeProgram(const std::string& name);

    /// Whether it is one of those.
    [[nodiscard]] bool owns(const Program& program) const;

    /// Deletes those that were not asked for since the last call, for a driver may hold a megabyte
    /// for each. Nothing may still refer to one of them, as a captured frame does.
    void dropIdlePrograms();

    /// Waits until all that was drawn is done.
    void finish();

    /// The GL errors since the last call.
    std::vector<std::string> takeErrors();

    /// How many buffers, vertex arrays, textures, renderbuffers, framebuffers and queries exist.
    [[nodiscard]] int countObjects() const;
    [[nodiscard]] int countPrograms() const;

private:
    struct Compiled {
        Program program;
        bool idle = false;
    };

    std::unique_ptr<Context> context_;
    DeviceInfo info_;
    std::map<std::string, Compiled> programs_;
};

} // namespace pinhole::gpu
