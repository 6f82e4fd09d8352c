"""An import-linter contract: a kit's modules are spread over the layers, but stay a closed set."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output

# The command's entry point is the one place that may name a kit's commands.
_MAY_IMPORT_ANY = ("ecs_hud.cli.main",)


class KitsApart(Contract):
    """A module that has a kit's name in its path is imported only by others that have it."""

    kits = fields.StringField()

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        kits = set(str(self.kits).split())
        crossings = [
            f"{importer} -> {imported}"
            for importer in sorted(graph.modules)
            for imported in sorted(graph.find_modules_directly_imported_by(importer))
            if kits & set(imported.split(".")) - set(importer.split("."))
            and importer not in _MAY_IMPORT_ANY
        ]
        return ContractCheck(kept=not crossings, metadata={"crossings": crossings})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for crossing in check.metadata["crossings"]:
            output.print_error(crossing)
