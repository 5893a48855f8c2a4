"""Plain data: how it is stored, compared and shown. Students receive these modules in their bundle."""
