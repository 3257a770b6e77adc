#include "core/records/elaborator.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tdlens {
namespace {

using syntax::StatementKind;

template <typename Visit> void forEachDraft(Entry &entry, const Visit &visit) {
  if (auto *draft = std::get_if<Draft>(&entry))
    visit(*draft);
  else if (auto *loop = std::get_if<std::unique_ptr<Loop>>(&entry))
    for (Entry &inner : (*loop)->entries)
      forEachDraft(inner, visit);
}

/// A template's variables are named after it, as `Class:x` or `Multiclass::x`.
Value templateVariable(ValueTable &values, const Template &owner, llvm::StringRef name,
                       const Type *type) {
  bool isClass = owner.statement->kind == StatementKind::Class;
  llvm::SmallString<64> qualified{owner.name.string(), isClass ? ":" : "::", name};
  return values.variable(values.string(qualified), type, owner.group);
}

} // namespace

void Elaborator::startTemplate(Template &owner, const Statement &statement) {
  owner.name = records_.values.string(statement.name);
  owner.statement = &statement;
  if (owner.group == 0)
    owner.group =
        variable_groups::ofTemplate(records_.classes.size() + records_.multiclasses.size());
  owner.nameVariable = templateVariable(records_.values, owner, "NAME", records_.types.string);
}

Value Elaborator::declaredName(const Statement &declaration) {
  if (declaration.name == "NAME")
    evaluator_.fail(Code::Redefinition, declaration.nameSpan, "`NAME` is reserved");
  return records_.values.string(declaration.name);
}

void Elaborator::declareParameters(Template &owner) {
  for (const Statement *declaration : owner.statement->parameters) {
    const Type *type = lowering_.lower(*declaration->type);
    if (owner.findParameter(declaration->name))
      evaluator_.fail(Code::Redefinition, declaration->nameSpan,
                      "there is already a parameter `" + declaration->name + "`");
    const syntax::Expr *written = declaration->value;
    Value given = written ? lowering_.lower(*written, type) : records_.values.unset();
    Value fitted = evaluator_.fit(given, type, written);
    if (!fitted)
      evaluator_.fail(Code::WrongType, spanOf(written),
                      "parameter `" + declaration->name + "` is " + quoted(type) + ", given " +
                          quoted(given.type()));
    owner.parameters.push_back({declaredName(*declaration),
                                templateVariable(records_.values, owner, declaration->name, type),
                                fitted ? fitted : given, declaration});
  }
}

Class *Elaborator::claimClass(const Statement &statement) {
  Value name = records_.values.string(statement.name);
  Class *declared = records_.classes.lookup(name);
  if (records_.typeAliases.contains(name)) {
    evaluator_.fail(Code::Redefinition, {}, "there is already a type `" + statement.name + "`");
  } else if (!declared) {
    declared = records_.store.make<Class>();
    declared->ancestors.push_back(declared);
    records_.store.insert(records_.classes, name, declared);
  } else if (focus_ || (declared->parameters.empty() && declared->body.layout.size == 0 &&
                        declared->body.lineage->parents.empty())) {
    // An empty class is a forward declaration. It is filled in place, since types refer to it.
    records_.store.onRollBack([declared, before = *declared] { *declared = before; });
    declared->parameters.clear();
    declared->body = {};
  } else {
    evaluator_.fail(Code::Redefinition, {}, "class `" + statement.name + "` is already defined")
        .note(declared->statement->nameSpan, "the first definition is here");
  }
  return evaluator_.failed() ? nullptr : declared;
}

void Elaborator::defineClass(const Statement &statement) {
  Class *defined = claimClass(statement);
  if (!defined)
    return;
  bool wasDeclared = defined->type != nullptr;
  startTemplate(*defined, statement);
  defined->type = records_.types.record(defined);
  Draft &body = defined->body;
  body.name = defined->name;
  body.lineage = records_.types.noParents();
  body.statement = &statement;

  Scopes::Opened scope(scopes_, &body, defined);
  declareParameters(*defined);
  for (const syntax::Expr *reference : statement.parents) {
    inherit(body, *reference, defined->nameVariable);
    if (!evaluator_.failed())
      adoptAncestors(*defined, *body.lineage->parents.back(), wasDeclared && !focus_);
  }
  fillBody(body, statement);
  records_.store.charge(body.values.size() * sizeof(Value));
  defined->broken = evaluator_.failed();
}

void Elaborator::adoptAncestors(Class &child, const Class &parent, bool mayHaveHeirs) {
  auto adopt = [&](Class &heir) {
    records_.store.onRollBack(
        [&heir, count = heir.ancestors.size(), before = heir.superclassCount] {
          heir.ancestors.resize(count);
          heir.superclassCount = before;
        });
    heir.superclassCount += parent.superclassCount + 1;
    llvm::append_range(heir.ancestors, parent.ancestors);
    records_.store.charge(parent.ancestors.size() * sizeof(void *));
  };
  if (!mayHaveHeirs)
    return adopt(child);
  evaluator_.spend(records_.classes.size());
  for (Class *heir : llvm::make_second_range(records_.classes))
    if (llvm::is_contained(heir->ancestors, &child))
      adopt(*heir);
}

void Elaborator::defineMulticlass(const Statement &statement) {
  Multiclass &defined = *records_.store.make<Multiclass>();
  startTemplate(defined, statement);
  if (const Multiclass *earlier = records_.multiclasses.lookup(defined.name); earlier && !focus_)
    evaluator_
        .fail(Code::Redefinition, {}, "multiclass `" + statement.name + "` is already defined")
        .note(earlier->statement->nameSpan, "the first definition is here");

  Scopes::Opened scope(scopes_, nullptr, &defined);
  declareParameters(defined);
  if (evaluator_.failed())
    return;
  records_.store.insert(records_.multiclasses, defined.name, &defined);
  llvm::SaveAndRestore inMulticlass(multiclass_, &defined);
  for (const syntax::Expr *reference : statement.parents) {
    std::vector<Entry> inherited;
    expand(statement, *reference, defined.nameVariable, inherited);
    llvm::move(inherited, std::back_inserter(defined.entries));
    defined.damaged |= evaluator_.recover();
  }
  elaborate(statement.body);
}

Value Elaborator::recordName(const Statement &statement) {
  Value name = statement.value ? lowering_.lower(*statement.value, records_.types.string,
                                                 Lowering::Words::MayBeText)
                               : records_.values.unset();
  if (!name.type()) {
    name = records_.nextAnonymousName();
    if (statement.kind == StatementKind::Def)
      return name;
  }
  if (!multiclass_ || hasFreeVariable(name, multiclass_->nameVariable[0]))
    return name;
  return evaluator_.operation(Op::StrConcat, records_.types.string,
                              {multiclass_->nameVariable, name}, statement.value, {});
}

void Elaborator::def(const Statement &statement) {
  Draft draft;
  draft.name = recordName(statement);
  draft.anonymous = draft.name.is(ValueKind::AnonymousName);
  draft.lineage = records_.types.noParents();
  draft.statement = &statement;
  {
    Scopes::Opened scope(scopes_, &draft);
    for (const syntax::Expr *reference : statement.parents)
      inherit(draft, *reference, draft.name);
    fillBody(draft, statement);
  }
  if (!evaluator_.failed())
    add(std::move(draft));
}

void Elaborator::expand(const Statement &statement, const syntax::Expr &reference, Value name,
                        std::vector<Entry> &entries) {
  if (const syntax::Expr *only = focus_ ? focus_->onlyParent.lookup(&statement) : nullptr;
      only && only != &reference)
    return;
  const Multiclass *multiclass = lowering_.findMulticlass(reference);
  if (!multiclass)
    return;
  Lowering::Arguments arguments =
      lowering_.arguments(reference, *multiclass, statement.kind == StatementKind::Defm);
  if (evaluator_.failed())
    return;
  Expander expander(evaluator_, !multiclass_ && !loop_);
  expander.expand(*multiclass, arguments, {&statement, &reference, name, 0, nullptr},
                  [&](Entry &&entry) { entries.push_back(std::move(entry)); });
  if (expander.damaged())
    writeOff(statement);
}

void Elaborator::defm(const Statement &statement) {
  Value name = recordName(statement);
  std::vector<Entry> entries;
  // The multiclasses come first, and any classes after them.
  llvm::ArrayRef<const syntax::Expr *> references = statement.parents;
  do
    expand(statement, *references.consume_front(), name, entries);
  while (!references.empty() && !records_.findClass(references.front()->text));

  for (const syntax::Expr *reference : references) {
    const Class *parent = lowering_.findClass(reference->text, reference->span);
    if (!parent)
      return;
    Lowering::Arguments arguments = lowering_.arguments(*reference, *parent);
    for (Entry &entry : entries)
      forEachDraft(entry, [&](Draft &draft) {
        DraftEditor(evaluator_, draft).inherit(*parent, arguments, draft.name, *reference);
      });
  }

  for (Entry &entry : entries) {
    forEachDraft(entry, [&](Draft &draft) { applyLets(draft); });
    if (evaluator_.failed())
      return;
    add(std::move(entry));
  }
}

void Elaborator::inherit(Draft &draft, const syntax::Expr &reference, Value name) {
  if (const Class *parent = lowering_.findClass(reference.text, reference.span))
    DraftEditor(evaluator_, draft)
        .inherit(*parent, lowering_.arguments(reference, *parent), name, reference);
}

void Elaborator::applyLets(Draft &draft) {
  Evaluator::Task task(evaluator_, draft.statement->nameSpan, draft.history);
  evaluator_.spend(lets_.size());
  for (const Assignment &assignment : lets_)
    DraftEditor(evaluator_, draft).assign(assignment);
}

void Elaborator::fillBody(Draft &draft, const Statement &statement) {
  applyLets(draft);
  if (evaluator_.failed())
    return;
  // A mistake in one item does not hide those in the others.
  bool anyFailed = false;
  for (const Statement *item : statement.body) {
    bodyItem(draft, *item);
    anyFailed |= evaluator_.recover();
  }
  if (anyFailed)
    evaluator_.abandon();
}

void Elaborator::bodyItem(Draft &draft, const Statement &item) {
  if (item.kind == StatementKind::Defvar)
    return defvar(item);
  if (item.kind == StatementKind::Assert || item.kind == StatementKind::Dump)
    return draft.checks.push_back(check(item));

  DraftEditor editor(evaluator_, draft);
  Assignment assignment{&item, declaredName(item), lowering_.indices(item.ranges), {}};
  const Type *wanted = nullptr;
  if (item.kind == StatementKind::Declaration) {
    wanted = lowering_.lower(*item.type);
    if (scopes_.innermost().variables.contains(assignment.name))
      evaluator_.fail(Code::Redefinition, item.nameSpan,
                      "`" + item.name + "` is already a variable here");
    editor.declare({assignment.name, wanted, item.mayStayOpen}, item.nameSpan);
  } else if (auto slot = draft.layout.slotOf(assignment.name)) {
    wanted = draft.layout[*slot].type;
    if (!assignment.bits.empty() && wanted->is(TypeKind::Bits))
      wanted = records_.types.bits(assignment.bits.size());
  }
  if (!item.value)
    return;
  // An unknown field is the mistake to report, not that its value then has no type.
  assignment.value = wanted ? lowering_.lower(*item.value, wanted) : records_.values.unset();
  editor.assign(assignment);
}

} // namespace tdlens
