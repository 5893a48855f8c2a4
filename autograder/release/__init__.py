"""From source notebooks and declarations to what students receive and what the judge keeps."""
