#include "render/typeface.h"
#include "ui/look/icons.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/panels/editor.h"
#include "ui/panels/number_box.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>
#include <QToolButton>

namespace pinhole {
namespace {

constexpr int titleWidth = 92;

class CardEditor final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CardEditor)

public:
    CardEditor(Workspace& workspace, Field field)
        : workspace_(workspace), field_(std::move(field)),
          list_(makeLayout<QVBoxLayout>(this, {}, 3)) {
        QPushButton* add = makeButton(tr("+ Add a card"), "quiet");
        auto* menu = new QMenu(add);
        for (const CardKind& kind : field_.cards) {
            Card card{.kind = kind.key};
            std::ranges::transform(kind.arguments, std::back_inserter(card.arguments),
                                   &CardArgument::initial);
            menu->addAction(translated(kind.label), this, [this, card] {
                edit([&](std::vector<Card>& cards) { cards.push_back(card); });
            });
        }
        add->setMenu(menu);
        list_->addWidget(add, 0, Qt::AlignLeft);
    }

    void display(const Value& value) {
        const std::vector<Card> cards = parseCards(std::get<std::string>(value), field_.cards);
        while (rows_.size() > cards.size()) {
            discard(rows_.back());
            rows_.pop_back();
        }
        bool rearranged = false;
        for (size_t i = 0; i < cards.size(); ++i) {
            if (i == rows_.size() || rows_[i].kind != cards[i].kind) {
                discard(i < rows_.size() ? rows_[i] : rows_.emplace_back());
                rows_[i] =
                    makeRow(*std::ranges::find(field_.cards, cards[i].kind, &CardKind::key), i);
                list_->insertWidget(static_cast<int>(i), rows_[i].frame);
                rows_[i].frame->show();
                rearranged = true;
            }
            for (size_t j = 0; j < cards[i].arguments.size(); ++j) {
                rows_[i].boxes[j]->setValue(cards[i].arguments[j]);
            }
            rows_[i].up->setEnabled(i > 0);
            rows_[i].down->setEnabled(i + 1 < cards.size());
        }
        if (rearranged) {
            orderTabs(list_, nullptr);
        }
    }

protected:
    // A card is dragged by its title. The list holds the mouse, since rows are replaced on the way.
    void mousePressEvent(QMouseEvent* event) override {
        dragged_ = rowAt(event->position().y());
        workspace_.beginGesture();
        grabMouse(Qt::ClosedHandCursor);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const std::optional<size_t> over = rowAt(event->position().y());
        if (dragged_ && over && *over != *dragged_) {
            // Waiting for the middle keeps cards of unlike heights from trading places for ever.
            const double middle = rows_[*over].frame->geometry().center().y();
            if ((*over > *dragged_) == (event->position().y() > middle)) {
                reorder(std::exchange(*dragged_, *over), *over);
            }
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        releaseMouse();
        dragged_.reset();
        workspace_.endGesture();
    }

private:
    struct Row {
        std::string kind;
        QFrame* frame = nullptr;
        std::vector<NumberBox*> boxes;
        QToolButton* up = nullptr;
        QToolButton* down = nullptr;
    };

    void edit(const std::function<void(std::vector<Card>&)>& change) {
        std::vector<Card> cards =
            parseCards(std::get<std::string>(workspace_.session().value(field_.key)), field_.cards);
        if (cards.size() == rows_.size()) {
            change(cards);
            workspace_.set(field_.key, cardsText(cards));
        }
    }

    void reorder(size_t from, size_t to) {
        edit([&](std::vector<Card>& cards) {
            const Card card = cards.at(from);
            cards.erase(cards.begin() + static_cast<ptrdiff_t>(from));
            cards.insert(cards.begin() + static_cast<ptrdiff_t>(to), card);
        });
    }

    [[nodiscard]] std::optional<size_t> rowAt(double y) const {
        const auto row = std::ranges::find_if(rows_, [y](const Row& r) {
            return y >= r.frame->y() && y <= r.frame->geometry().bottom();
        });
        return row == rows_.end() ? std::nullopt : std::optional<size_t>(row - rows_.begin());
    }

    void discard(const Row& row) {
        if (row.frame != nullptr) {
            list_->removeWidget(row.frame);
            row.frame->hide();
            row.frame->deleteLater(); // one of its own buttons may have asked for this
        }
    }

    Row makeRow(const CardKind& kind, size_t index) {
        const QString title = QString("%1 %2").arg(index + 1).arg(translated(kind.label));
        Row row{.kind = kind.key,
                .frame = new QFrame,
                .up = makeIconButton(Symbol::Up, tr("Move %1 up").arg(title)),
                .down = makeIconButton(Symbol::Down, tr("Move %1 down").arg(title))};
        row.frame->setProperty("role", "card");
        auto* layout = makeLayout<QHBoxLayout>(row.frame, {6, 2, 0, 2}, 0);
        QLabel* label = makeLabel(title);
        label->setFixedWidth(titleWidth);
        label->setWordWrap(true);
        label->setCursor(Qt::OpenHandCursor);
        layout->addWidget(label);

        const size_t count = kind.arguments.size();
        const size_t columns = count % 4 == 0 && count > 4 ? 4 : 3;
        auto* grid = makeLayout<QGridLayout>(nullptr, {}, 2);
        for (size_t i = 0; i < count; ++i) {
            const CardArgument& argument = kind.arguments[i];
            auto* box = new NumberBox(workspace_, title + " " + translated(argument.label),
                                      argument.step, {-maxCardArgument, maxCardArgument});
            if (columns == 3) {
                box->setTag(translated(argument.label),
                            argument.ink == Ink::Text ? Ink::Muted : argument.ink);
            }
            connect(box, &NumberBox::edited, this, [this, index, i, key = kind.key](double number) {
                edit([&](std::vector<Card>& cards) {
                    if (index < cards.size() && cards[index].kind == key) {
                        cards[index].arguments[i] = number;
                    }
                });
            });
            const bool alone = i + 1 == count && i % columns == 0;
            grid->addWidget(box, static_cast<int>(i / columns), static_cast<int>(i % columns), 1,
                            alone ? static_cast<int>(columns) : 1);
            row.boxes.push_back(box);
        }
        layout->addLayout(grid, 1);

        QToolButton* remove = makeIconButton(Symbol::Close, tr("Remove %1").arg(title));
        for (QToolButton* button : {row.up, row.down, remove}) {
            button->setFixedSize(20, 24);
            button->setProperty("role", "tight");
            layout->addWidget(button);
        }
        connect(row.up, &QToolButton::clicked, this, [this, index] { reorder(index, index - 1); });
        connect(row.down, &QToolButton::clicked, this,
                [this, index] { reorder(index, index + 1); });
        connect(remove, &QToolButton::clicked, this, [this, index] {
            edit([&](std::vector<Card>& cards) {
                cards.erase(cards.begin() + static_cast<ptrdiff_t>(index));
            });
        });
        return row;
    }

    Workspace& workspace_;
    Field field_;
    QVBoxLayout* list_;
    std::vector<Row> rows_;
    std::optional<size_t> dragged_;
};

} // namespace

Editor makeCardEditor(Workspace& workspace, const Field& field) {
    auto* editor = new CardEditor(workspace, field);
    return {editor, [editor](const Value& value) { editor->display(value); }, true};
}

} // namespace pinhole
