"""Starting, copying and deleting drafts."""
