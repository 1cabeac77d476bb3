#pragma once

#include "labs/modelling/edit_script.h"
#include "labs/modelling/topic.h"

namespace pinhole::modelling {

using SharedPolygons = std::shared_ptr<const PolygonMesh>;

/// The ship, as a cube and a list of edits. Every tool only rewrites the list, so undo, saved
/// states and lessons need nothing more.
class BuildTopic final : public Topic {
public:
    enum class Tool { Extrude, Move, Scale };

    BuildTopic();

    std::string script;
    std::string ownScript; ///< as the last edit left it
    bool exercise = false; ///< edits leave `ownScript` alone
    float step = maxEdits;
    std::string pickedText = "5";
    bool picksSeveral = false;
    bool mirrors = true;
    Tool tool = Tool::Extrude;
    int level = 2;
    bool previews = false;
    vec3 livery{0.91F, 0.44F, 0.1F};
    int hovered = -1; ///< a face

    std::vector<FaceEdit> edits;
    size_t begun = 0;             ///< of `edits`, at this step
    std::vector<uint32_t> picked; ///< those that are there at this step
    SharedPolygons cage;
    SharedPolygons smooth;
    SharedMesh cageTriangles; ///< two for each face, in order
    SharedMesh smoothTriangles;

    int pointCount = 0;
    int edgeCount = 0;
    int faceCount = 0;
    vec3 size{0};
    double volume = 0;
    std::optional<double> fill;

    void declare(Schema& schema) override;
    void validate() const;
    void refresh();
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<Handle> handles(const Camera& camera) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer,
                                                  const Camera& camera) const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;

    /// Whether the step is short of the end of the list.
    [[nodiscard]] bool replaying() const { return step < static_cast<float>(edits.size()); }

private:
    using Editor = std::function<std::vector<Assignment>(FaceEdit)>;

    void declareActions(Schema& schema);
    void rebuild();

    /// Gives the settings that add an edit of the picked faces, in place of any after this step.
    /// It keeps the list as it is now, so a whole drag adds only one.
    [[nodiscard]] Editor editor() const;
    [[nodiscard]] std::vector<Handle> scaleHandles() const;

    std::optional<std::string> parsed_; ///< the script that `edits` came from
    MadeFrom<std::string, float, int> made_;
};

} // namespace pinhole::modelling
