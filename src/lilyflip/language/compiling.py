"""Compiles messages into the JSON trees that the pages' scripts fill in. site/shell/words.js reads them."""

from fluent.syntax import ast

from lilyflip.language import catalogue
from lilyflip.language.languages import ENGLISH

Tree = list["str | dict[str, object]"]
"""Texts, `{variable}` and `{select, variants, otherwise}`, in the order in which they are written."""


def keys_of(name: str) -> list[str]:
    """Those of a topic."""
    messages = [each for each in catalogue.topic(ENGLISH, name).body if isinstance(each, ast.Message)]
    attributes = [f"{name}.{each.id.name}.{part.id.name}" for each in messages for part in each.attributes]
    return [*(f"{name}.{each.id.name}" for each in messages if each.value), *attributes]


def compiled(language: str, key: str) -> Tree:
    """A message, with the entries that it refers to written out. Scripts have no functions and no terms."""
    name, entry, *attribute = key.split(".")
    entries = {
        each.id.name: each
        for topic in (catalogue.SHARED_TOPIC, name)
        for each in catalogue.topic(language, topic).body
        if isinstance(each, ast.Message)
    }

    def written_out(entry: str, attribute: str) -> Tree:
        if message := entries.get(entry):
            patterns = {"": message.value, **{each.id.name: each.value for each in message.attributes}}
            if pattern := patterns.get(attribute):
                return tree(pattern)
        raise LookupError(f"{language}/{key}: there is no message {entry}{attribute and '.'}{attribute}")

    def tree(node: ast.SyntaxNode) -> Tree:
        match node:
            case ast.Pattern():
                return [part for element in node.elements for part in tree(element)]
            case ast.Placeable():
                return tree(node.expression)
            case ast.TextElement():
                return [node.value]
            case ast.StringLiteral():
                return [node.parse()["value"]]
            case ast.VariableReference():
                return [{"variable": node.id.name}]
            case ast.MessageReference():
                return written_out(node.id.name, node.attribute.name if node.attribute else "")
            case ast.SelectExpression(selector=ast.VariableReference() as selector):
                variants = [[_variant_key(each.key), tree(each.value)] for each in node.variants]
                otherwise = [each.default for each in node.variants].index(True)
                return [{"select": selector.id.name, "variants": variants, "otherwise": otherwise}]
        refused = node.selector if isinstance(node, ast.SelectExpression) else node
        raise ValueError(f"{language}/{key}: a script cannot fill in a {type(refused).__name__}")

    return written_out(entry, ".".join(attribute))


def _variant_key(key: ast.Identifier | ast.NumberLiteral) -> str | float:
    return key.name if isinstance(key, ast.Identifier) else float(key.value)
