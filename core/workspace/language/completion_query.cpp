#include "core/syntax/caret_context.h"
#include "core/syntax/lexer.h"
#include "core/workspace/language/queries.h"
#include "core/workspace/language/shortlist.h"
#include "core/workspace/records/subjects.h"
#include "core/workspace/records/text_writer.h"
#include "core/workspace/state.h"

#include "llvm/Support/StringSaver.h"

namespace tdlens {
namespace {

using reply::CompletionKind;
using syntax::Introduction;
using Expects = syntax::CaretContext::Expects;
using Standing = Candidate::Standing;
using Words = std::initializer_list<llvm::StringRef>;

constexpr size_t longestDetail = 80;
constexpr uint32_t mostOptions = 1000;

/// Such as `<type>(a, b, …)`.
std::string operandsOf(const OperatorForm &form) {
  std::string text = form.typeArgument == TypeArgument::Required ? "<type>(" : "(";
  uint32_t named = form.maxOperands == anyNumber ? form.minOperands : form.maxOperands;
  for (uint32_t index = 0; index < named; ++index)
    text.append(index == 0 ? "" : ", ")
        .append(1, static_cast<char>('a' + index))
        .append(index < form.minOperands ? "" : "?");
  return text + (form.maxOperands == anyNumber ? ", …)" : ")");
}

/// Offers all that a context allows.
class Completer {
public:
  Completer(const RecordTable &records, const syntax::CaretContext &context, Shortlist &list)
      : records_(records), context_(context), list_(list) {}

  void run() {
    switch (context_.expects) {
    case Expects::Nothing:
      return;
    case Expects::Statement:
      return offerKeywords({"assert", "class", "def", "defm", "defset", "deftype", "defvar", "dump",
                            "else", "foreach", "if", "include", "let", "multiclass"});
    case Expects::Item:
      offerKeywords({"assert", "defvar", "dump", "field", "let"});
      return offerTypes();
    case Expects::Type:
      return offerTypes();
    case Expects::Class:
      return offerClasses();
    case Expects::MulticlassOrClass:
      offerClasses();
      return offerMulticlasses();
    case Expects::Multiclass:
      return offerMulticlasses();
    case Expects::FieldToSet:
      return context_.inRecord ? offerOwnFields(Standing::Local) : offerEveryField();
    case Expects::Member:
      return offerMembers();
    case Expects::Operator:
      return offerOperators();
    case Expects::Label:
      return offerIntroduced(Introduction::Kind::Label, CompletionKind::Variable, Standing::Local);
    case Expects::DagOperator:
      return offerValues(classesNamed(
          {"SDPatternOperator", "Instruction", "ValueType", "ComplexPattern", "SDNodeXForm"}));
    case Expects::DagOperand:
      return offerValues(classesNamed(
          {"DAGOperand", "ValueType", "Register", "ComplexPattern", "PatLeaf", "ImmLeaf"}));
    case Expects::Value:
      offerKeywords({"false", "true"}, Standing::Other);
      offerValues(wantedClasses());
      return offerClasses();
    }
  }

private:
  using Classes = llvm::SmallVector<const Class *>;

  void offerKeywords(Words keywords, Standing standing = Standing::Local) {
    for (llvm::StringRef keyword : keywords)
      list_.offer({CompletionKind::Keyword, keyword, standing});
  }

  void offerOperators() {
    // Those from `Element` on are written without a `!`.
    for (auto index = 0; index < static_cast<int>(Op::Element); ++index) {
      const OperatorForm &form = formOf(static_cast<Op>(index));
      list_.offer({CompletionKind::Operator, saver_.save("!" + form.spelling), Standing::Other,
                   saver_.save(operandsOf(form))});
    }
  }

  /// The text before the caret may have names that the description has yet to hear of.
  void offerIntroduced(Introduction::Kind wanted, CompletionKind kind, Standing standing) {
    for (const Introduction &each : context_.names)
      if (each.kind == wanted)
        list_.offer({kind,
                     wanted == Introduction::Kind::Label ? saver_.save("$" + each.name) : each.name,
                     standing, each.type});
  }

  void offerClasses() {
    for (const Class *each : llvm::make_second_range(records_.classes))
      list_.offer({.kind = CompletionKind::Class, .label = each->name.string(), .owner = each});
    offerIntroduced(Introduction::Kind::Class, CompletionKind::Class, Standing::Other);
  }

  void offerMulticlasses() {
    for (const Multiclass *each : llvm::make_second_range(records_.multiclasses))
      list_.offer(
          {.kind = CompletionKind::Multiclass, .label = each->name.string(), .owner = each});
    offerIntroduced(Introduction::Kind::Multiclass, CompletionKind::Multiclass, Standing::Other);
  }

  void offerTypes() {
    offerKeywords({"bit", "bits", "code", "dag", "int", "list", "string"});
    for (const auto &[name, type] : records_.typeAliases)
      list_.offer({CompletionKind::Class, name.string(), Standing::Other, {}, type});
    offerClasses();
  }

  void offerFields(Layout layout, Standing standing) {
    for (uint32_t slot = 0; slot < layout.size; ++slot)
      list_.offer(
          {CompletionKind::Field, layout[slot].name.string(), standing, {}, layout[slot].type});
  }

  void offerOwnFields(Standing standing) {
    offerIntroduced(Introduction::Kind::Field, CompletionKind::Field, Standing::Local);
    for (const Class *parent : classesNamed(context_.parents))
      offerFields(parent->body.layout, standing);
  }

  void forEachDeclaredField(llvm::function_ref<void(const Field &)> visit) const {
    for (const Class *each : classesOf(records_))
      for (const syntax::Statement *item : each->statement->body)
        if (item->kind == syntax::StatementKind::Declaration)
          if (auto slot = each->body.layout.slotOf(records_.findName(item->name)))
            visit(each->body.layout[*slot]);
  }

  /// For where the record is not known: a `let … in` comes before those that it is for.
  void offerEveryField() {
    forEachDeclaredField([&](const Field &field) {
      list_.offer({CompletionKind::Field, field.name.string(), Standing::Other, {}, field.type});
    });
  }

  void offerValues(const Classes &wanted) {
    offerIntroduced(Introduction::Kind::Parameter, CompletionKind::Variable, Standing::Local);
    offerIntroduced(Introduction::Kind::Variable, CompletionKind::Variable, Standing::Local);
    offerOwnFields(Standing::Other);
    for (const auto &[name, global] : records_.globals)
      list_.offer(
          {CompletionKind::Variable, name.string(), Standing::Other, {}, global.value.type()});
    offerIntroduced(Introduction::Kind::Global, CompletionKind::Variable, Standing::Other);

    std::vector<Standing> standings;
    for (const Lineage *lineage : records_.types.lineages()) {
      auto isBase = [&](const Class *each) { return lineage->type->derivesFrom(*each); };
      standings.push_back(llvm::any_of(wanted, isBase) ? Standing::Fitting : Standing::Other);
    }
    for (const Record *record : records_.defs())
      if (!record->isAnonymous() && list_.matches(record->name()) &&
          syntax::isIdentifier(record->name()))
        list_.offer({.kind = CompletionKind::Record,
                     .label = record->name(),
                     .standing = standings[record->lineage().index],
                     .record = record});
    offerIntroduced(Introduction::Kind::Def, CompletionKind::Record, Standing::Other);
  }

  Classes classesNamed(llvm::ArrayRef<llvm::StringRef> names) const {
    Classes classes;
    for (llvm::StringRef name : names)
      if (const Class *found = records_.findClass(name))
        classes.push_back(found);
    return classes;
  }

  const Type *ownFieldType(llvm::StringRef name) const {
    for (const Class *parent : classesNamed(context_.parents))
      if (const Type *type = parent->type->fieldType(records_.findName(name)))
        return type;
    return nullptr;
  }

  /// Those of the parameter or the field that a value is for.
  Classes wantedClasses() const {
    const Template *callee = records_.findClass(context_.callee);
    if (!callee)
      callee = records_.multiclasses.lookup(records_.findName(context_.callee));
    const Type *type = ownFieldType(context_.assignedField);
    if (callee && context_.position < callee->parameters.size())
      type = callee->parameters[context_.position].variable.type();
    if (!type && !context_.assignedField.empty())
      forEachDeclaredField([&](const Field &field) {
        if (!type && field.name.string() == context_.assignedField)
          type = field.type;
      });
    while (type && type->is(TypeKind::List))
      type = type->element;
    return type ? Classes(type->classes) : Classes();
  }

  using Layouts = llvm::SmallVector<Layout>;

  static Layouts layoutsOf(llvm::ArrayRef<const Class *> classes) {
    Layouts layouts;
    for (const Class *each : classes)
      layouts.push_back(each->body.layout);
    return layouts;
  }
  static Layouts layoutsOf(const Type *type) { return type ? layoutsOf(type->classes) : Layouts(); }

  /// The fields of whatever a name stands for.
  Layouts layoutsOf(llvm::StringRef name) const {
    for (const Introduction &each : context_.names)
      if (each.name == name && !each.type.empty())
        return layoutsOf(classesNamed(each.type));
    if (const Type *type = ownFieldType(name))
      return layoutsOf(type);
    if (const Record *record = records_.findDef(name))
      return {record->layout()};
    Value global = records_.globals.lookup(records_.findName(name)).value;
    return layoutsOf(global ? global.type() : nullptr);
  }

  void offerMembers() {
    llvm::ArrayRef<llvm::StringRef> members = context_.members;
    Layouts layouts = context_.baseClass.empty() ? layoutsOf(members.consume_front())
                                                 : layoutsOf(classesNamed(context_.baseClass));
    for (llvm::StringRef member : members) {
      const Type *type = nullptr;
      for (Layout layout : layouts)
        if (std::optional<uint32_t> slot = layout.slotOf(records_.findName(member)))
          type = layout[*slot].type;
      layouts = layoutsOf(type);
    }
    for (Layout layout : layouts)
      offerFields(layout, Standing::Local);
    // The type of a `defvar` or a loop's variable is not written down.
    if (layouts.empty())
      offerEveryField();
  }

  const RecordTable &records_;
  const syntax::CaretContext &context_;
  Shortlist &list_;
  llvm::BumpPtrAllocator arena_;
  llvm::StringSaver saver_{arena_};
};

std::string detailOf(Workspace::State &state, const Candidate &candidate) {
  if (candidate.record)
    return parentNamesOf(Subject(*candidate.record));
  TextWriter writer(state, longestDetail);
  if (candidate.owner)
    writer.parameters(*candidate.owner);
  if (candidate.type)
    writer.type(*candidate.type);
  return writer.text(candidate.note).plain();
}

} // namespace

reply::Completions LanguageQueries::completions(const std::string &before, uint32_t limit) {
  syntax::TextBeforeCaret text(before);
  syntax::CaretContext context = text.context();
  Shortlist list(context.prefix, std::min(limit, mostOptions));
  Completer completer(state().description.records(), context, list);
  completer.run();

  reply::Completions found;
  for (const Candidate &candidate : list.best())
    found.options.push_back({candidate.kind, candidate.label.str(), detailOf(state(), candidate)});
  found.typed = found.options.empty() ? 0 : context.prefix.size();
  return found;
}

} // namespace tdlens
