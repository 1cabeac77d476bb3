#include "core/text.h"
#include "labs/games/voxel/overlays.h"
#include "render/game_view.h"

namespace pinhole::voxelgame {
namespace {

constexpr float slotSize = 46;
constexpr float keyHintSeconds = 30;
constexpr float bannerSeconds = 4;
constexpr Color ink = rgb(0x10141C, 0.75F);
constexpr Color heartRed = rgb(0xF0483E);

std::string twoDigits(int number) {
    return concat(number < 10 ? "0" : "", number);
}

class Dashboard {
public:
    Dashboard(const Scene& scene, gpu::Pass& pass, const BlockPainter& painter)
        : scene_(scene), game_(scene.game), pass_(pass), painter_(painter), hud_(scene.view),
          shapes_(scene.view), zoom_(hud_.zoom()) {}

    void draw() {
        if (game_.tour == Tour::Off) {
            drawHeldBlock();
            drawFlash();
            drawCrosshair();
        }
        drawHotbar();
        drawHearts();
        drawGoal();
        drawClock();
        drawKeys();
        drawBanner();
        hud_.draw(pass_);
        shapes_.draw(pass_, "crosshair, hearts and dial");
        drawIcons();
    }

private:
    /// The latest event of these kinds, or null.
    [[nodiscard]] const Event* latest(std::initializer_list<Event::Kind> kinds) const {
        const auto found =
            std::find_if(game_.events.rbegin(), game_.events.rend(), [&](const Event& event) {
                return std::ranges::count(kinds, event.kind) > 0;
            });
        return found == game_.events.rend() ? nullptr : &*found;
    }

    /// From 0 as it happens, to 1 after `length` and ever after.
    [[nodiscard]] float since(std::initializer_list<Event::Kind> kinds, float length) const {
        const Event* event = latest(kinds);
        return event != nullptr ? std::min(ageOf(*event, scene_) / length, 1.0F) : 1;
    }

    [[nodiscard]] Rect slotAt(int index) const {
        const vec2 corner(hud_.size().x / 2 +
                              slotSize * (static_cast<float>(index) - slotsInRow / 2.0F),
                          hud_.size().y - Hud::margin - slotSize);
        return {corner, corner + slotSize};
    }

    [[nodiscard]] int row() const { return (game_.player.slot - 1) / slotsInRow; }

    void stroke(vec2 from, vec2 to, Color color, float width) {
        shapes_.line(from * zoom_, to * zoom_, {.color = color, .width = width * zoom_});
    }

    void drawHeldBlock() {
        using enum Event::Kind;
        const Player& player = game_.player;
        const float swing = std::sin(pi * since({Dug, Placed, Struck, Refused}, 0.22F));
        const float dip = 1 - ease(since({Chose}, 0.2F));
        const float aspect = scene_.view.aspect();
        const auto step = static_cast<float>(sinDegrees(110 * player.body.walked));
        const vec3 place(0.92F * aspect - 0.3F * swing + 0.03F * step,
                         -0.92F + 0.14F * swing - 0.5F * dip + 0.03F * step * step,
                         -3.2F - 0.5F * swing);
        mat4 viewFromModel = glm::translate(mat4(1), place);
        viewFromModel = glm::rotate(viewFromModel, 0.12F - 0.6F * swing, xAxis);
        viewFromModel = glm::rotate(viewFromModel, 0.4F, yAxis);
        viewFromModel = glm::translate(glm::scale(viewFromModel, vec3(0.42F)), vec3(-0.5F));
        const Lighting lighting = lightingAt(scene_, scene_.viewpoint.eye);
        const vec3 light = player.held() == blocks::lamp
                               ? vec3(1)
                               : glm::clamp(lighting.sky + 0.7F * lighting.sun, 0.12F, 1.0F);
        painter_.draw(scene_.view, pass_, player.held(),
                      glm::perspective(glm::radians(40.0F), aspect, 0.1F, 10.0F) * viewFromModel,
                      light);
    }

    void drawFlash() {
        const float hurt = 1 - since({Event::Kind::Hurt}, 0.35F);
        const float faint = 1 - since({Event::Kind::Fainted}, 1.5F);
        if (hurt > 0 || faint > 0) {
            Overlay veil(scene_.view);
            veil.fill(Rect{vec2(0), scene_.view.size()}.grown(2),
                      faint > 0 ? rgb(0x0A0612, faint) : rgb(0xD01010, 0.4F * hurt));
            veil.draw(pass_, "flash");
        }
    }

    void drawCrosshair() {
        const vec2 middle = hud_.size() / 2.0F;
        const Color color = since({Event::Kind::Refused}, 0.2F) < 1 ? Hud::alarm
                            : game_.aim.creature                    ? Hud::gold
                                                                    : Hud::white;
        for (const auto& [shade, width] : {std::pair(ink, 4.0F), std::pair(color, 2.0F)}) {
            stroke(middle - vec2(8, 0), middle + vec2(8, 0), shade, width);
            stroke(middle - vec2(0, 8), middle + vec2(0, 8), shade, width);
        }
        // An arrow points to where a blow came from, with up for ahead.
        if (const float spent = since({Event::Kind::Hurt}, 1); spent < 1) {
            const dvec3 way = latest({Event::Kind::Hurt})->position - scene_.viewpoint.eye;
            const dvec3 seen = headingOf(yawOf(way) - scene_.viewpoint.yaw);
            const vec2 outwards(seen.x, seen.z);
            shapes_.arrow((middle + 50.0F * outwards) * zoom_, (middle + 90.0F * outwards) * zoom_,
                          {.color = withAlpha(heartRed, 1 - spent * spent), .width = 6 * zoom_});
        }
    }

    void drawHotbar() {
        const Rect bar{slotAt(0).min, slotAt(slotsInRow - 1).max + vec2(14, 0)};
        hud_.panel(bar.grown(3));
        for (int i = 0; i < slotsInRow; ++i) {
            const std::vector<std::string> keys = hud_.keysOf({concat("slot_", i + 1)});
            hud_.text(slotAt(i).min + vec2(4, 9),
                      keys.empty() ? concat((i + 1) % slotsInRow) : keys.front(),
                      {.color = Hud::faint, .size = 11, .anchor = {0, 0.5F}});
        }
        for (int i = 0; i < slotCount / slotsInRow; ++i) {
            shapes_.disc(vec2(bar.max.x - 6, bar.center().y - 6 + 12 * static_cast<float>(i)) *
                             zoom_,
                         3 * zoom_, withAlpha(Hud::white, i == row() ? 1 : 0.3F));
        }
        const Rect chosen = slotAt((game_.player.slot - 1) % slotsInRow);
        shapes_.outline({chosen.min * zoom_, chosen.max * zoom_},
                        {.color = Hud::gold, .width = 2.5F * zoom_}, 8 * zoom_);
        hud_.text(
            {bar.max.x, bar.min.y - 17},
            concat(game_.player.flying ? "Flying  ·  " : "",
                   blocks::kindOf(game_.player.held())->label),
            {.color = Hud::white, .size = 17, .bold = true, .anchor = {1, 0.5F}, .halo = ink});
    }

    void drawIcons() {
        const mat4 clipFromHud =
            glm::ortho(0.0F, hud_.size().x, 0.0F, hud_.size().y, -100.0F, 100.0F);
        for (int i = 0; i < slotsInRow; ++i) {
            const Block block = hotbar.at(row() * slotsInRow + i);
            const vec2 center = slotAt(i).center() + 1.5F;
            mat4 hudFromModel = glm::translate(mat4(1), {center.x, hud_.size().y - center.y, 0});
            if (blocks::plants.holds(block)) {
                hudFromModel = glm::scale(hudFromModel, vec3(1.3F));
            } else {
                hudFromModel = glm::rotate(hudFromModel, glm::radians(30.0F), xAxis);
            }
            hudFromModel = glm::rotate(hudFromModel, glm::radians(45.0F), yAxis);
            hudFromModel = glm::translate(glm::scale(hudFromModel, vec3(22)), vec3(-0.5F));
            painter_.draw(scene_.view, pass_, block, clipFromHud * hudFromModel);
        }
    }

    void drawHearts() {
        for (int i = 0; i < fullHealth; ++i) {
            const vec2 tip = slotAt(0).min + vec2(8 + 19 * static_cast<float>(i), -15);
            const Color color = i < game_.player.health ? heartRed : rgb(0x4A5060);
            for (const auto& [shade, width] :
                 {std::pair(rgb(0x10141C), 10.5F), std::pair(color, 7.5F)}) {
                stroke(tip, tip + vec2(-3.6F, -4.4F), shade, width);
                stroke(tip, tip + vec2(3.6F, -4.4F), shade, width);
            }
        }
    }

    void drawGoal() {
        const Goal* goal = nextGoal(game_.tallies);
        if (goal == nullptr || !game_.showsGoals || game_.tour != Tour::Off) {
            return;
        }
        const Rect area{vec2(Hud::margin), Hud::margin + vec2(290, 68)};
        const int count = countOf(game_.tallies, goal->tally);
        hud_.panel(area);
        hud_.text(area.min + vec2(12, 17), std::string(goal->title),
                  {.color = Hud::gold, .size = 18, .bold = true, .anchor = {0, 0.5F}});
        hud_.text(area.min + vec2(12, 39), std::string(goal->advice),
                  {.color = Hud::white, .size = 14, .anchor = {0, 0.5F}});
        hud_.bar({area.min + vec2(12, 54), area.max - vec2(12, 9)},
                 static_cast<float>(goal->progress(game_.tallies)), Hud::gold);

        const vec2 corner(area.max.x - 12, area.min.y + 17);
        const TextStyle style{.color = Hud::faint, .size = 15, .anchor = {1, 0.5F}};
        if (game_.summit) {
            const dvec3 way = flat(*game_.summit - scene_.viewpoint.eye);
            const Rect label =
                hud_.text(corner, concat(roundedText(glm::length(way), 0), " m"), style);
            const dvec3 seen = headingOf(yawOf(way) - scene_.viewpoint.yaw);
            const vec2 middle(label.min.x - 16, corner.y);
            const vec2 half = 10.0F * vec2(seen.x, seen.z);
            shapes_.arrow((middle - half) * zoom_, (middle + half) * zoom_,
                          {.color = Hud::white, .width = 2.5F * zoom_});
        } else if (goal->target > 1) {
            hud_.text(corner, concat(count, " / ", goal->target), style);
        }
    }

    void drawClock() {
        constexpr int minutesInDay = 24 * 60;
        const int minutes = static_cast<int>(game_.time * 6) * 10 % minutesInDay;
        const Rect area{{hud_.size().x - Hud::margin - 140, Hud::margin},
                        {hud_.size().x - Hud::margin, Hud::margin + 56}};
        hud_.counter(area, concat("Day ", game_.day),
                     concat(twoDigits(minutes / 60), ":", twoDigits(minutes % 60)));
        const vec2 middle(area.max.x - 27, area.center().y);
        if (game_.isNight()) {
            shapes_.disc(middle * zoom_, 11 * zoom_, rgb(0xDCE6FF));
            shapes_.disc((middle + vec2(-4, -3)) * zoom_, 2.8F * zoom_, rgb(0xA9B6D6));
            shapes_.disc((middle + vec2(3, 4)) * zoom_, 2 * zoom_, rgb(0xA9B6D6));
            return;
        }
        shapes_.disc(middle * zoom_, 7.5F * zoom_, Hud::gold);
        for (int degrees = 0; degrees < 360; degrees += 45) {
            const vec2 ray(cosDegrees(degrees), sinDegrees(degrees));
            stroke(middle + 11.5F * ray, middle + 14.5F * ray, Hud::gold, 2);
        }
    }

    void drawKeys() {
        const std::map<std::string, std::string>& names = scene_.view.keyNames;
        const vec2 corner(hud_.size().x - Hud::margin - 148, Hud::margin + 56);
        if (game_.tour != Tour::Off) {
            return;
        }
        if (game_.autoplay) {
            hud_.text({corner.x - 6, Hud::margin + 28}, concat("The bot is ", game_.bot.doing()),
                      {.color = Hud::white, .size = 17, .anchor = {1, 0.5F}, .halo = ink});
            return;
        }
        const float opacity = fadeBetween(scene_.seconds, 0, keyHintSeconds);
        if (names.empty() || opacity == 0) {
            return;
        }
        const std::vector<Hud::KeyHint> moving{
            {{names.at("forward"), names.at("left"), names.at("back"), names.at("right")}, "walk"},
            {{names.at("jump")}, "jump"},
            {{names.at("down")}, "run"},
            {{names.at("fly")}, "fly"}};
        const std::vector<Hud::KeyHint> building{{{names.at("dig")}, "dig"},
                                                 {{names.at("place")}, "place"},
                                                 {{names.at("other_row")}, "more"}};
        hud_.keyHints(corner, moving, opacity);
        hud_.keyHints(corner + vec2(148, 64), building, opacity);
    }

    void drawBanner() {
        using enum Event::Kind;
        const Event* event = game_.showsGoals ? latest({Reached, Fainted, Dusk, Dawn})
                                              : latest({Fainted, Dusk, Dawn});
        if (event == nullptr || game_.tour != Tour::Off) {
            return;
        }
        const float opacity = fadeBetween(ageOf(*event, scene_), 0, bannerSeconds);
        if (event->kind == Reached) {
            const Goal* next = nextGoal(game_.tallies);
            hud_.banner(concat(event->goal->title, ": done!"),
                        next != nullptr ? concat("Next: ", lower(next->title), ".")
                                        : "That was the last goal. The world is yours.",
                        opacity);
        } else if (event->kind == Fainted) {
            hud_.banner("You fainted", "You wake where you began. All that you built still stands.",
                        opacity);
        } else if (event->kind == Dusk) {
            hud_.banner("Night falls",
                        game_.wildlife == Wildlife::All ? "Prowlers are about. Keep near a lamp."
                                                        : "All is quiet.",
                        opacity);
        } else {
            hud_.banner(concat("Day ", game_.day), "The sun is coming up.", opacity);
        }
    }

    const Scene& scene_;
    const VoxelGame& game_;
    gpu::Pass& pass_;
    const BlockPainter& painter_;
    Hud hud_;
    Overlay shapes_; ///< over the Hud's panels, in logical pixels
    float zoom_;
};

} // namespace

void drawDashboard(const Scene& scene, gpu::Pass& pass, const BlockPainter& painter) {
    Dashboard(scene, pass, painter).draw();
}

} // namespace pinhole::voxelgame
