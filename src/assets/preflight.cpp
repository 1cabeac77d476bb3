#include "assets/preflight.h"

#include "assets/scanner.h"
#include "core/encoding.h"
#include "core/text.h"

#include <QJsonDocument>
#include <QXmlStreamReader>
#include <QtEndian>

#include <set>

namespace pinhole {
namespace {

constexpr size_t nowhere = std::string::npos;

/// Beyond this, a float cannot hold a thousandth.
constexpr double farFromOrigin = 1e4;

int lineAt(std::string_view text, size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// GLB and 3DS give their own length in their header.
void checkLength(std::string_view bytes, size_t offset, const std::string& path) {
    if (bytes.size() < offset + 4) {
        throw Error({path}, "the file ends early, in its header");
    }
    if (const size_t length = qFromLittleEndian<quint32>(&bytes[offset]); length > bytes.size()) {
        throw Error({path},
                    concat("the file ends early, after ", bytes.size(), " of ", length, " bytes"));
    }
}

/// FBX and X nest in braces. `comment` holds the characters that begin one.
void checkBraces(std::string_view text, std::string_view comment, const std::string& path) {
    int depth = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            at = std::min(text.find_first_of("\"\n", at + 1), text.size());
        } else if (comment.find(text[at]) != nowhere) {
            at = std::min(text.find('\n', at), text.size());
        } else {
            depth += text[at] == '{' ? 1 : text[at] == '}' ? -1 : 0;
        }
    }
    if (depth > 0) {
        throw Error({path, lineAt(text, text.size() - 1)},
                    "the file ends early, with a { still open");
    }
}

/// Assimp drops a corner with a bad index from an X face without a word.
void checkXMeshes(std::string_view text, const std::string& path) {
    constexpr std::string_view separators = " \t\n;,{}";
    size_t at = 0;
    const auto word = [&] {
        at = std::min(text.find_first_not_of(separators, at), text.size());
        while (at < text.size() && (text[at] == '#' || text[at] == '/')) {
            at = std::min(text.find_first_not_of(separators, text.find('\n', at)), text.size());
        }
        const size_t start =
            std::exchange(at, std::min(text.find_first_of(separators, at), text.size()));
        return text.substr(start, at - start);
    };
    const auto number = [&] {
        const std::string_view next = word();
        const std::optional<double> value = parseExportedNumber(next);
        if (!value || !std::isfinite(*value)) {
            throw Error({path, lineAt(text, at)},
                        value ? "not a finite number" : concat(quote(next), " is not a number"));
        }
        return *value;
    };
    const auto count = [&] { return static_cast<size_t>(std::clamp(number(), 0.0, 1e12)); };
    for (std::string_view before; at < text.size();) {
        const std::string_view previous = std::exchange(before, word());
        // "{ Mesh }" only refers to something of that name.
        const size_t brace = before == "Mesh" ? text.find_first_of("{};", at) : nowhere;
        if (brace == nowhere || text[brace] != '{' || previous == "template" ||
            previous == "Frame" || previous == "Material") {
            continue;
        }
        at = brace;
        const size_t vertices = count();
        for (size_t i = 0; i < 3 * vertices; ++i) {
            number();
        }
        for (size_t faces = count(); faces > 0; --faces) {
            for (size_t corners = count(); corners > 0; --corners) {
                if (const size_t index = count(); index >= vertices) {
                    throw Error({path, lineAt(text, at)},
                                concat("a face uses vertex ", index, " of ", vertices,
                                       ", counting from 0"));
                }
            }
        }
    }
}

void checkJson(const std::string& text, const std::string& path) {
    QJsonParseError problem;
    QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &problem);
    if (problem.error != QJsonParseError::NoError &&
        problem.error != QJsonParseError::DocumentTooLarge) {
        const bool cut = static_cast<size_t>(problem.offset) + 1 >= trim(text).size() ||
                         !trim(text).ends_with('}');
        throw Error({path, lineAt(text, problem.offset)},
                    cut ? "the file ends early"
                        : "not valid JSON: " + problem.errorString().toStdString());
    }
}

/// The ids of the sources that hold positions.
std::set<std::string> checkCollada(const std::string& text, const std::string& path) {
    std::set<std::string> positions;
    QXmlStreamReader xml(QByteArray::fromRawData(text.data(), std::ssize(text)));
    xml.setNamespaceProcessing(false);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement &&
            xml.attributes().value("semantic") == u"POSITION") {
            positions.insert(xml.attributes().value("source").mid(1).toString().toStdString());
        }
    }
    // Assimp forgives smaller faults, such as a bare & in a name.
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        throw Error({path, static_cast<int>(xml.lineNumber())}, "the file ends early");
    }
    return positions;
}

/// Takes the first position from all of them, in doubles, if it is far from the origin.
Preflight recenterCollada(const std::string& text, const std::set<std::string>& positions,
                          const std::string& path) {
    Preflight result;
    std::optional<dvec3> offset;
    size_t copied = 0;
    for (size_t at = text.find("<source "); at != nowhere; at = text.find("<source ", at + 1)) {
        const std::string_view tag = std::string_view(text).substr(at, text.find('>', at) - at);
        const size_t id = tag.find(" id=");
        if (id == nowhere || id + 5 > tag.size() ||
            !positions.contains(std::string(split(tag.substr(id + 5), "\"'")[0]))) {
            continue;
        }
        const size_t start = text.find('>', text.find("<float_array", at));
        const size_t end = text.find('<', start);
        if (end == nowhere || start < copied) {
            continue;
        }
        std::vector<double> numbers;
        for (const std::string_view word :
             words(std::string_view(text).substr(start + 1, end - start - 1))) {
            const std::optional<double> number = parseExportedNumber(word);
            if (!number || !std::isfinite(*number)) {
                throw Error({path, lineAt(text, word.data() - text.data())},
                            number ? "not a finite number"
                                   : concat(quote(word), " is not a number"));
            }
            numbers.push_back(*number);
        }
        if (!offset && numbers.size() >= 3) {
            const dvec3 first(numbers[0], numbers[1], numbers[2]);
            offset = glm::length(first) > farFromOrigin ? first : dvec3(0);
        }
        result.bytes.append(text, copied, start + 1 - copied);
        for (size_t i = 0; i < numbers.size(); ++i) {
            result.bytes += concat(
                static_cast<float>(numbers[i] - offset.value_or(dvec3(0))[static_cast<int>(i % 3)]),
                " ");
        }
        copied = end;
    }
    result.bytes.append(text, copied);
    result.offset = offset.value_or(dvec3(0));
    return result;
}

} // namespace

Preflight preflight(std::string bytes, const std::string& format, const std::string& path) {
    if (format == "3ds" && !bytes.starts_with("MM") && !bytes.starts_with("\x3D\xC2")) {
        throw Error({path}, "not a 3DS file");
    }
    if (format == "glb" && !bytes.starts_with("glTF")) {
        throw Error({path}, "not a GLB file, which begins with 'glTF'");
    }
    if (format == "glb" || format == "3ds") {
        checkLength(bytes, format == "glb" ? 8 : 2, path);
        return {std::move(bytes)};
    }
    const bool binaryX =
        bytes.starts_with("xof ") && bytes.size() > 11 && bytes.compare(8, 3, "txt") != 0;
    if (binaryX || bytes.starts_with("Kaydara")) {
        return {std::move(bytes)};
    }

    std::string text = plainNumbers(decodeText(std::move(bytes)));
    if (format == "gltf") {
        checkJson(text, path);
    } else if (format == "dae") {
        // The text is UTF-8 now, whatever its declaration says.
        if (const size_t end = text.find("?>"); trim(text).starts_with("<?xml") && end != nowhere) {
            std::replace_if(
                text.begin(), text.begin() + static_cast<ptrdiff_t>(end) + 2,
                [](char c) { return c != '\n'; }, ' ');
        }
        return recenterCollada(text, checkCollada(text, path), path);
    } else {
        checkBraces(text, format == "fbx" ? ";" : "#/", path);
    }
    if (format == "x") {
        checkXMeshes(text, path);
    }
    return {concat(trim(text), "\n")};
}

} // namespace pinhole
