"""The Qt interface. Panels read and modify the shared `Session` and never call each other."""
