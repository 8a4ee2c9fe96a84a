"""The History and Players pages."""
