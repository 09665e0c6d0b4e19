"""PDFs. WeasyPrint runs in processes of its own, and only this folder touches its private API."""
