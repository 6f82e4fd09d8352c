import sys

from tools.reference import PAGE, Reference

reference = Reference()
PAGE.write_text(reference.text, "utf-8")
sys.exit("\n".join(reference.gaps) or None)
