// No record, field, variable or template parameter has this name here. A record must be defined
// before it is used.
def Apple;
def Basket {
  dag contents = (Aple);
}
