#include "render/typeface.h"
#include "ui/dialogs/dialogs.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/text/code_colors.h"

#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace pinhole {
namespace {

class Highlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        for (const ColoredSpan& span : colorCode(line)) {
            setFormat(span.start, span.length, toQt(span.ink));
        }
    }
};

QStringList sourcesOf(const Entry& entry) {
    QStringList paths;
    for (const QString& folder : {qt(entry.folder()), qt("shaders/" + entry.id)}) {
        for (const QString& name : QDir(":/" + folder).entryList(QDir::Files, QDir::Name)) {
            paths.append(folder + "/" + name);
        }
    }
    for (const std::string& path : entry.sources) {
        paths.append(qt(path));
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace

void showSource(const Entry& entry, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("source");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QDialog::tr("Source of %1").arg(translated(entry.title)));

    auto* files = new QListWidget;
    files->setAccessibleName(QDialog::tr("Files"));
    files->addItems(sourcesOf(entry));
    files->setFixedWidth(files->sizeHintForColumn(0) + 24);
    auto* text = new QPlainTextEdit;
    text->setAccessibleName(QDialog::tr("Source"));
    text->setReadOnly(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setFont(codeFont(interfacePixels));
    auto* highlighter = new Highlighter(text);
    auto* layout = makeLayout<QHBoxLayout>(dialog, {8, 8, 8, 8}, 8);
    layout->addWidget(files);
    layout->addWidget(text, 1);

    QObject::connect(
        files, &QListWidget::currentTextChanged, text, [text, highlighter](const QString& path) {
            QFile file(":/" + path);
            highlighter->setDocument(nullptr);
            text->setPlainText(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll())
                                                              : file.errorString());
            highlighter->setDocument(path.endsWith(".md") ? nullptr : text->document());
        });
    const QList<QListWidgetItem*> simulation =
        files->findItems(qt(concat("/", entry.id, ".cpp")), Qt::MatchEndsWith);
    files->setCurrentItem(simulation.isEmpty() ? files->item(0) : simulation.first());
    dialog->resize((parent->size() * 0.92).boundedTo({1250, 900}));
    dialog->show();
}

} // namespace pinhole
