#include "core/patterns/type_profiles.h"

#include "core/patterns/symbols.h"
#include "core/source/limits.h"

namespace tdlens {
namespace {

using Shape = TypeConstraint::Shape;

struct ConstraintClass {
  const char *name;
  Shape shape;
  TypeRule rule;
  /// The field that holds the second position, if it has one.
  const char *otherField = nullptr;
};

constexpr std::array<ConstraintClass, 13> constraintClasses = {{
    {"SDTCisVT", Shape::Alone, TypeRule::Agree},
    {"SDTCisPtrTy", Shape::Alone, TypeRule::Agree},
    {"SDTCisInt", Shape::Alone, TypeRule::Integer},
    {"SDTCisFP", Shape::Alone, TypeRule::Float},
    {"SDTCisVec", Shape::Alone, TypeRule::Vector},
    {"SDTCisSameAs", Shape::Paired, TypeRule::Agree, "OtherOperandNum"},
    {"SDTCisVTSmallerThanOp", Shape::TypeOperand, TypeRule::Smaller, "OtherOperandNum"},
    {"SDTCisOpSmallerThanOp", Shape::Paired, TypeRule::Smaller, "BigOperandNum"},
    {"SDTCisEltOfVec", Shape::Paired, TypeRule::ElementOf, "OtherOpNum"},
    {"SDTCisSubVecOfVec", Shape::Paired, TypeRule::SubvectorOf, "OtherOpNum"},
    {"SDTCVecEltisVT", Shape::GivenFirst, TypeRule::ElementOf},
    {"SDTCisSameNumEltsAs", Shape::Paired, TypeRule::SameLanes, "OtherOperandNum"},
    {"SDTCisSameSizeAs", Shape::Paired, TypeRule::SameSize, "OtherOperandNum"},
}};

TypeSet readGivenType(Symbols &symbols, RecordReader &reader, bool isElement) {
  TypeSet given = symbols.typesInField(reader, "VT");
  const ValueTypes &valueTypes = symbols.target().valueTypes();
  for (const TypesInMode &entry : symbols.typeSets().entries(given)) {
    for (ValueTypeId id : entry.types) {
      const MachineType &type = valueTypes[id];
      if (isElement && (type.isVector || !(type.isInteger || type.isFloat)))
        reader.fail(Code::BadTypeProfile, reader.path("VT"),
                    "the elements of a vector are integers or floats, not " + quoted(type.name));
      else if (id == valueTypes.known().none)
        reader.fail(Code::BadTypeProfile, reader.path("VT"), "no value can have the type `isVoid`");
    }
  }
  return given;
}

Checked<TypeConstraint> readConstraint(Symbols &symbols, const Record &record) {
  RecordReader reader(symbols.catalog(), record);
  TypeConstraint constraint;
  constraint.record = &record;
  constraint.subject = reader.integer("OperandNum");
  auto found = llvm::find_if(constraintClasses, [&](const ConstraintClass &candidate) {
    return symbols.catalog().isA(record, candidate.name);
  });
  if (found == constraintClasses.end()) {
    reader.fail(Code::BadTypeProfile, reader.path(),
                "this is not a kind of type constraint that the selector knows");
    return {constraint, reader.fault()};
  }

  constraint.shape = found->shape;
  constraint.rule = found->rule;
  constraint.isPointer = llvm::StringRef(found->name) == "SDTCisPtrTy";
  if (found->otherField)
    constraint.other = reader.integer(found->otherField);
  else if (constraint.isPointer)
    constraint.given = symbols.rules().pointers();
  else if (found->rule == TypeRule::Agree || found->shape == Shape::GivenFirst)
    constraint.given = readGivenType(symbols, reader, found->shape == Shape::GivenFirst);
  return {constraint, reader.fault()};
}

} // namespace

TypeProfile readTypeProfile(Symbols &symbols, const Record &record) {
  RecordReader reader(symbols.catalog(), record);
  TypeProfile profile;
  int64_t resultCount = reader.integer("NumResults");
  if (resultCount < 0 || resultCount > limits::nodeWidth)
    reader.fail(Code::BadTypeProfile, reader.path("NumResults"),
                "a node has from 0 to " + counted(limits::nodeWidth, "result") + ", not " +
                    llvm::Twine(resultCount));
  else
    profile.resultCount = resultCount;
  profile.operandCount = reader.integer("NumOperands");

  llvm::SmallVector<TypeConstraint, 8> constraints;
  llvm::ArrayRef<Value> listed = reader.records("Constraints");
  if (listed.size() > limits::nodeWidth)
    reader.fail(Code::LimitReached, reader.path("Constraints"),
                "a type profile may have at most " + counted(limits::nodeWidth, "constraint"));
  for (Value constraint : listed.take_front(limits::nodeWidth))
    constraints.push_back(reader.take(readConstraint(symbols, *constraint.asRecord())));
  profile.constraints = symbols.catalog().store().copy<TypeConstraint>(constraints);
  profile.fault = reader.fault();
  return profile;
}

} // namespace tdlens
