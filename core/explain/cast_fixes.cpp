#include "core/explain/cast_fixes.h"

#include "core/patterns/combinations.h"
#include "core/records/templates.h"
#include "core/syntax/tree.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

// Trying costs a compilation for each node, type and pattern, so each is bounded.
constexpr size_t mostNodes = 6;
constexpr size_t mostTrials = 24;
constexpr size_t mostFixes = 4;
constexpr size_t mostSharers = 256;
constexpr size_t mostParts = 20000;

/// The part of the pattern's own dags that a node stands for as a whole. There is none for a node
/// inside a fragment: a cast there would act on every use of that.
std::optional<ValuePath> ownPathOf(const Event *history) {
  for (; history; history = history->earlier) {
    if (history->kind == Event::Kind::Inlined)
      return history->isRoot ? ownPathOf(history->related) : std::nullopt;
    if (history->kind != Event::Kind::Written)
      continue;
    ValuePath path = history->path;
    if (!path.steps.empty() && path.steps.back().kind == PathStep::Kind::DagOperator)
      path.steps.pop_back();
    return path;
  }
  return std::nullopt;
}

/// The `def`, `defm` or class around some text, among those that made a record. Null if there is
/// none, and then there is no telling who else uses the text.
const syntax::Statement *holderOf(const Record &record, Span text) {
  llvm::SmallVector<const syntax::Statement *> makers{record.statement()};
  for (const Expansion *expansion : record.expansions())
    if (expansion->statement->kind == syntax::StatementKind::Defm)
      makers.push_back(expansion->statement);
  llvm::SmallVector<const Class *> classes;
  record.lineage().appendSuperclasses(classes);
  for (const Class *each : classes)
    makers.push_back(each->statement);
  for (const syntax::Statement *maker : makers)
    if (maker && maker->span.contains(text.begin))
      return maker;
  return nullptr;
}

class CastFinder {
public:
  CastFinder(PatternSet &set, const WrittenPattern &pattern)
      : set_(set), context_(set.context()), catalog_(context_.catalog),
        sources_(catalog_.sources()), pattern_(pattern) {}

  std::vector<Fix> find() {
    std::unique_ptr<Recording> recording = set_.record(pattern_);
    const CompiledPattern &compiled = recording->compiled;
    if (!compiled.ambiguity.node)
      return {};

    // A cast on any node that is still open may settle the one that was reported.
    llvm::SmallVector<const Node *> open{compiled.ambiguity.node};
    auto gather = [&](const Node &node) {
      if (llvm::any_of(node.types(), [](TypeSet types) { return types.isAmbiguous(); }) &&
          !llvm::is_contained(open, &node) && open.size() < mostNodes)
        open.push_back(&node);
    };
    for (const Form &form : compiled.forms)
      forEachNode(*form.source, gather);
    if (compiled.result)
      forEachNode(*compiled.result, gather);

    for (const Node *node : open)
      if (std::vector<Fix> fixes = findAt(*node); !fixes.empty())
        return fixes;
    return {};
  }

private:
  /// A pattern, and the parts of it that some text is.
  struct Use {
    const WrittenPattern *pattern;
    llvm::SmallVector<ValuePath, 1> paths;
  };

  std::vector<Fix> findAt(const Node &node) {
    std::optional<ValuePath> path = ownPathOf(node.history);
    if (!path || path->record != pattern_.record || path->steps.empty())
      return {};
    // Text in the pattern's own statement comes first, then each argument that it is passed as.
    for (Span text : catalog_.trace(*path)) {
      std::vector<Use> uses = usesOf(text);
      std::vector<Fix> fixes;
      for (llvm::ArrayRef<Value> types : uses.empty() ? Casts() : castsFor(node))
        if (fixes.size() < mostFixes &&
            llvm::all_of(uses, [&](const Use &use) { return isSoundWith(use, types); }))
          fixes.push_back(fixOf(text, types));
      if (!fixes.empty())
        return fixes;
    }
    return {};
  }

  using Casts = std::vector<llvm::SmallVector<Value, 2>>;

  Casts castsFor(const Node &node) {
    llvm::SmallVector<llvm::SmallVector<Value>, 2> choices;
    llvm::SmallVector<uint32_t, 2> counts;
    for (TypeSet types : node.types())
      counts.push_back(choices.emplace_back(typesWithin(types)).size());
    Casts casts;
    if (llvm::is_contained(counts, 0))
      return casts;
    forEachCombination(counts, [&](llvm::ArrayRef<uint32_t> picks) {
      casts.emplace_back();
      for (auto [choice, pick] : llvm::zip(choices, picks))
        casts.back().push_back(choice[pick]);
      return casts.size() < mostTrials;
    });
    return casts;
  }

  /// The named value types that pick one of `types` in every mode that has any.
  llvm::SmallVector<Value> typesWithin(TypeSet types) {
    const TypeSets &sets = context_.typeSets;
    llvm::SmallVector<Value> found;
    llvm::SmallVector<TypeSet> seen;
    for (const Record *record : catalog_.inOrder(Role::ValueType)) {
      const Symbol &cast = context_.symbols.head(*record);
      if (record->isAnonymous() || cast.fault || !cast.types.isConcrete() || types.isUnknown())
        continue;
      // `iPTR` would agree with any integer, and decide nothing.
      ValueTypeId first = sets.entries(cast.types).front().types.front();
      if (context_.target.valueTypes()[first].wildcard != Wildcard::None)
        continue;
      TypeSet picked = context_.rules.agree(types, cast.types);
      if (!sets.same(picked, cast.types) || llvm::is_contained(seen, sets.canonical(picked)))
        continue;
      seen.push_back(sets.canonical(picked));
      found.push_back(record->value());
    }
    return found;
  }

  /// Every pattern that the text is a part of, this one first. None if a cast cannot go there.
  std::vector<Use> usesOf(Span text) {
    const syntax::Statement *holder = holderOf(*pattern_.record, text);
    if (!holder || !sources_.fileOf(text).span().contains(text.end))
      return {};
    std::vector<Use> uses{{&pattern_, {}}};
    bool isShared = holder != pattern_.record->statement() || pattern_.record->history();
    for (const WrittenPattern *other : set_.patterns().take_front(isShared ? SIZE_MAX : 0))
      if (other != &pattern_ && holderOf(*other->record, text) == holder)
        uses.push_back({other, {}});
    if (uses.size() > mostSharers)
      return {};
    for (Use &use : uses) {
      RecordReader reader(catalog_, *use.pattern->record);
      const PatternContext::Fields &fields = context_.fields;
      bool isOwn = use.pattern->kind == PatternKind::Own;
      for (FieldName field : {isOwn ? fields.ownPattern : fields.source, fields.results})
        if (!findParts(reader.optional(field), {}, reader.path(field), text, use))
          return {};
    }
    return uses.front().paths.empty() ? std::vector<Use>() : uses;
  }

  /// Returns false if the text serves in a way in which a cast of it could not.
  bool findParts(Value value, Value name, const ValuePath &path, Span text, Use &use) {
    if (!value || ++partCount_ > mostParts)
      return !value;
    if (value.is(ValueKind::List))
      return llvm::all_of(llvm::enumerate(value.elements()), [&](const auto &each) {
        return findParts(each.value(), {}, path.then(PathStep::element(each.index())), text, use);
      });

    Trail trail = catalog_.trace(path);
    bool isDag = value.is(ValueKind::Dag);
    if (llvm::is_contained(trail, text)) {
      // A leaf that is passed on is a record, where a cast is a dag. And a cast cannot be named.
      if (!isDag && (trail.front() != text || !isSpelledOut(text, name)))
        return false;
      if (isDag && isNamed(name) && withName(text) == text)
        return false;
      use.paths.push_back(path);
    }
    return !isDag || llvm::all_of(llvm::enumerate(value.dagArguments()), [&](const auto &each) {
      return findParts(each.value(), value.dagArgumentNames()[each.index()],
                       path.then(PathStep::dagArgument(each.index())), text, use);
    });
  }

  /// Whether a leaf's text stands among a dag's arguments, with its name. One in the list that
  /// `!dag` takes, or one that an operator computes, does not.
  bool isSpelledOut(Span text, Value name) const {
    llvm::StringRef leaf = sources_.textOf(text);
    if (isNamed(name))
      return leaf.ends_with(("$" + name.string()).str());
    const SourceFile &file = sources_.fileOf(text);
    int depth = 0;
    for (char each : llvm::reverse(file.text().take_front(text.begin - file.span().begin))) {
      depth += llvm::StringRef(")]>").contains(each) ? 1 : 0;
      if (llvm::StringRef("([<").contains(each) && depth-- == 0)
        return each == '(' && !leaf.starts_with("!");
    }
    return false;
  }

  /// A dag's span stops short of the `:$name` after it.
  Span withName(Span text) const {
    const SourceFile &file = sources_.fileOf(text);
    llvm::StringRef rest = file.text().drop_front(text.end - file.span().begin).ltrim();
    if (!rest.consume_front(":") || !rest.ltrim().starts_with("$"))
      return text;
    rest = rest.ltrim().drop_front().drop_while(
        [](char each) { return llvm::isAlnum(each) || each == '_'; });
    return {text.begin, static_cast<uint32_t>(file.span().end - rest.size())};
  }

  /// A broken pattern must be mended by the cast, and a sound one must keep all its forms.
  bool isSoundWith(const Use &use, llvm::ArrayRef<Value> types) {
    llvm::SmallVector<TrialCast, 1> casts;
    for (const ValuePath &path : use.paths)
      casts.push_back({path, llvm::SmallVector<Value, 2>(types)});
    if (casts.empty())
      return true;
    std::unique_ptr<Recording> trial = set_.record(*use.pattern, casts);
    llvm::ArrayRef<Form> forms = trial->compiled.forms;
    if (!trial->recorder.diagnostics.empty())
      return false;
    if (use.pattern->isBroken)
      return llvm::any_of(forms, [](const Form &form) { return form.drop == Drop::None; });
    return std::ranges::equal(forms, use.pattern->forms, [](const Form &left, const Form &right) {
      return left.shapeHash == right.shapeHash && left.modes == right.modes;
    });
  }

  Fix fixOf(Span text, llvm::ArrayRef<Value> types) const {
    std::string cast = llvm::join(
        llvm::map_range(types, [](Value type) { return type.asRecord()->name(); }), ", ");
    cast = types.size() == 1 ? cast : "[" + cast + "]";
    Span whole = withName(text);
    return {"cast it to " + quoted(cast), whole,
            ("(" + cast + " " + sources_.textOf(whole) + ")").str()};
  }

  PatternSet &set_;
  PatternContext &context_;
  Catalog &catalog_;
  const SourceSet &sources_;
  const WrittenPattern &pattern_;
  size_t partCount_ = 0;
};

} // namespace

std::vector<Fix> findCastFixes(PatternSet &set, const WrittenPattern &pattern) {
  return CastFinder(set, pattern).find();
}

} // namespace tdlens
