#include "core/patterns/constraint_sources.h"

#include "core/patterns/constraint_words.h"
#include "core/patterns/node_origins.h"
#include "core/source/source_set.h"

namespace tdlens {
namespace {

using Kind = Cause::Kind;

/// The result of an instruction's own pattern is that instruction, though no dag says so.
const Record *implicitRootOf(const Event *history) {
  while (history && history->kind != Event::Kind::Written)
    history = history->earlier;
  return history && history->path.steps.empty() ? history->path.record : nullptr;
}

class SourceList {
public:
  explicit SourceList(const PatternContext &context)
      : context_(context), catalog_(context.catalog) {}

  void addNarrowing(const Narrowing &narrowing) {
    const Cause &cause = narrowing.cause();
    if (narrowing.isLegalStart)
      return addLegalTypes(narrowing);
    addDefinition(narrowing);
    if (cause.owner && cause.owner != narrowing.event->slot.node)
      addNode(cause.owner->history, "operator", narrowing.use);
    else if (cause.kind != Kind::Cast)
      addNode(narrowing.holder, cause.owner ? "operator" : "node", narrowing.use);
    addUse(narrowing.use);
  }

  /// The text in the pattern comes before that in a fragment.
  void addNode(const Event *history, const char *label, const Event *use = nullptr) {
    if (!history)
      return;
    addUse(use);
    if (const Record *instruction = implicitRootOf(history)) {
      if (sources_.empty())
        add(instruction->span(), "instruction", quoted(*instruction) + " is defined here");
      return;
    }
    llvm::SmallVector<NodeOrigin> origins = originsOf(catalog_, history);
    bool isInCast = false;
    bool isInFragment = use != nullptr;
    for (auto [index, origin] : llvm::enumerate(origins)) {
      using Origin = NodeOrigin::Kind;
      if (origin.kind != Origin::Value)
        isInCast = origin.kind == Origin::Cast;
      bool endsTrail = index + 1 == origins.size() || origins[index + 1].kind != Origin::Value;
      if (isInCast)
        continue;
      if (origin.kind == Origin::Fragment)
        add(origin.span, "fragment", textAt(origin.span) + " is used here");
      else if (origin.kind == Origin::Node)
        add(origin.span, isInFragment ? "fragment" : label, textAt(origin.span) + " is used here");
      else if (endsTrail)
        addArgument(origin.span);
      isInFragment |= origin.kind == Origin::Fragment;
    }
  }

  ConstraintSources take() { return std::move(sources_); }

private:
  void addUse(const Event *use) {
    if (use)
      addNode(use, "fragment");
  }

  void addDefinition(const Narrowing &narrowing) {
    const Cause &cause = narrowing.cause();
    auto owner = [&] { return RecordReader(catalog_, *cause.owner->symbol->record); };
    switch (cause.kind) {
    case Kind::Cast:
      return addCast(*narrowing.event);
    case Kind::OwnType:
      if (const Node &node = *narrowing.slot().node; node.name || !node.symbol->standsForItself())
        addTypesOf(*node.symbol->record);
      return;
    case Kind::Profile:
      return addProfile(cause);
    case Kind::IntrinsicSignature:
      return addPart(cause.index < cause.owner->resultCount
                         ? owner().path("RetTypes", cause.index)
                         : owner().path("ParamTypes", cause.index - cause.owner->resultCount),
                     "intrinsic signature");
    case Kind::InstructionOperand:
      return addOperand(cause);
    case Kind::ImplicitDef:
      addPart(owner().path("Defs", 0), "implicit def");
      return addTypesOf(
          *cause.owner->symbol->as<InstructionSymbol>().instruction->firstImplicitDef);
    default:
      return;
    }
  }

  void addCast(const Event &narrowed) {
    for (const Event *event = &narrowed; event; event = event->earlier)
      if (event->kind == Event::Kind::Cast)
        return addPart(event->path, "cast");
  }

  void addProfile(const Cause &cause) {
    ValuePath profile = RecordReader(catalog_, *cause.owner->symbol->record).path("TypeProfile");
    addPart(profile.then(PathStep::field(catalog_.records().findName("Constraints")))
                .then(PathStep::element(cause.index)),
            "type profile");
    const TypeConstraint &constraint = constraintOf(cause);
    if (constraint.shape == TypeConstraint::Shape::TypeOperand)
      addNode(cause.owner->child(constraint.subject - cause.owner->resultCount).history, "node");
  }

  void addOperand(const Cause &cause) {
    const InstructionOperand &operand = operandOf(cause);
    addPart(context_.instructions.pathOf(*cause.owner->symbol->record, operand), "operand");
    if (cause.part == 0)
      return addTypesOf(*operand.record);
    addPart(RecordReader(catalog_, *operand.record)
                .path("MIOperandInfo")
                .then(PathStep::dagArgument(cause.part - 1)),
            "operand");
    if (const Record *part = operand.parts.dagArguments()[cause.part - 1].asRecord())
      addTypesOf(*part);
  }

  /// Where a class, an operand or the like gets its types.
  void addTypesOf(const Record &record) {
    RecordReader reader(catalog_, record);
    auto addField = [&](const char *field, const char *label) {
      add(catalog_.locate(reader.path(field)), label, quoted(record) + " gets its type here");
    };
    auto is = [&](Role role) { return catalog_.is(record, role); };
    if (is(Role::RegisterOperand)) {
      const Record *held = reader.optional("RegClass").asRecord();
      if (held && !catalog_.is(*held, Role::RegisterOperand))
        addTypesOf(*held);
      addField("RegClass", "register operand");
    } else if (is(Role::RegisterClass)) {
      addField("RegTypes", "register class");
    } else if (is(Role::RegisterClassByMode)) {
      addField("Objects", "register class");
    } else if (is(Role::ComplexPattern)) {
      addField("Ty", "complex pattern");
    } else if (is(Role::Operand)) {
      addField("Type", "operand type");
    } else if (is(Role::Register)) {
      addClassOf(record);
    }
  }

  void addClassOf(const Record &physical) {
    for (const RegisterClass &each : context_.target.registerClasses())
      if (llvm::any_of(each.members, [&](RegisterId member) {
            return context_.target.registers()[member].record == &physical;
          }))
        return addTypesOf(*each.record);
  }

  /// No one text makes the legal types. The first class with each of the few that survived stands
  /// for them, or else the first class of all.
  void addLegalTypes(const Narrowing &narrowing) {
    constexpr size_t mostClasses = 3;
    llvm::ArrayRef<RegisterClass> classes = context_.target.registerClasses();
    auto addClass = [&](const RegisterClass &each) {
      add(catalog_.locate(RecordReader(catalog_, *each.record).path("RegTypes")), "legal types",
          quoted(*each.record) + " makes these types legal");
    };
    for (ValueTypeId type :
         context_.typeSets.typesIn(narrowing.event->after, defaultMode).take_front(mostClasses)) {
      const RegisterClass *found = llvm::find_if(classes, [&](const RegisterClass &each) {
        return llvm::any_of(each.types, [&](const ModalType &modal) {
          return llvm::any_of(modal, [&](TypeInMode entry) { return entry.type == type; });
        });
      });
      if (found != classes.end())
        addClass(*found);
    }
    if (sources_.empty() && !classes.empty())
      addClass(classes.front());
  }

  void addPart(const ValuePath &path, const char *label) {
    Trail trail = catalog_.trace(path);
    add(trail.front(), label, textAt(trail.front()) + " is used here");
    addArgument(trail.back());
  }

  void addArgument(Span span) { add(span, "argument", textAt(span) + " is given here"); }

  void add(Span span, const char *label, std::string remark) {
    if (span && llvm::none_of(sources_, [&](const auto &known) { return known.span == span; }))
      sources_.push_back({span, label, std::move(remark)});
  }

  std::string textAt(Span span) const {
    constexpr size_t longest = 40;
    llvm::StringRef text = span ? catalog_.sources().textOf(span) : "";
    return text.size() > longest || text.contains('\n') ? "this" : quoted(text);
  }

  const PatternContext &context_;
  Catalog &catalog_;
  ConstraintSources sources_;
};

} // namespace

ConstraintSources sourcesOf(const PatternContext &context, const Narrowing &narrowing) {
  SourceList list(context);
  list.addNarrowing(narrowing);
  return list.take();
}

ConstraintSources sourcesOf(const PatternContext &context, const Node &node) {
  SourceList list(context);
  list.addNode(node.history, "node");
  return list.take();
}

} // namespace tdlens
