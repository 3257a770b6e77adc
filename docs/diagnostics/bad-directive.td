// A preprocessor line is malformed, or has no partner.
#endif
def A;
