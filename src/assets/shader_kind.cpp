// The presets are "none", and each file of resources/examples as "example:NAME".
#include "assets/kind.h"
#include "core/encoding.h"
#include "core/error.h"
#include "core/files.h"
#include "core/shader_text.h"
#include "core/text.h"

#include <QDir>
#include <QFile>

namespace pinhole {
namespace {

constexpr const char* exampleFolder = ":/resources/examples/";
constexpr std::string_view examplePrefix = "example:";

// The first byte of an archive is its version, the second whether it was edited.
constexpr char archiveVersion = 1;

SharedAsset readShader(const std::string& path) {
    std::string bytes;
    if (QFile shipped(QString::fromStdString(path));
        path.starts_with(":/") && shipped.open(QIODevice::ReadOnly)) {
        bytes = shipped.readAll().toStdString();
    } else {
        bytes = readFile(path, maxShaderBytes);
    }
    std::string text = decodeText(std::move(bytes));
    if (text.find('\0') != std::string::npos) {
        throw Error({path}, "this is not a shader: it holds binary data");
    }
    return std::make_shared<ShaderText>(std::move(text));
}

std::vector<std::string> presetNames() {
    std::vector<std::string> names{"none"};
    for (const QString& file : QDir(exampleFolder).entryList(QDir::Files, QDir::Name)) {
        names.push_back(concat(examplePrefix, file.toStdString()));
    }
    return names;
}

} // namespace

AssetKind shaderKind() {
    return {
        .name = ShaderText::kind,
        .extensions = {"frag", "vert", "geom", "glsl", "fs", "vs", "gs", "fsh", "vsh", "gsh"},
        .presets = presetNames(),
        .preset = [](const std::string& name) -> SharedAsset {
            if (const std::vector<std::string> names = presetNames();
                std::ranges::count(names, name) == 0) {
                throw Error(unknownName("example", name, names));
            }
            return name == "none" ? std::make_shared<ShaderText>("")
                                  : readShader(exampleFolder + name.substr(examplePrefix.size()));
        },
        .read = [](const AssetRequest& request,
                   Progress& /*progress*/) { return readShader(request.path); },
        .pack =
            [](const Asset& asset) {
                return concat(archiveVersion, asset.edited ? '\1' : '\0',
                              dynamic_cast<const ShaderText&>(asset).text);
            },
        .unpack = [](std::string_view bytes) -> SharedAsset {
            if (bytes.size() < 2 || bytes[0] != archiveVersion) {
                throw Error("the stored shader is damaged, or from a newer Pinhole");
            }
            return std::make_shared<ShaderText>(std::string(bytes.substr(2)), bytes[1] != 0);
        },
    };
}

} // namespace pinhole
