"""ipywidgets' controls, with a third as many models in the browser.

An ordinary control is three models in the browser: itself, its `layout` and its `style`. A lesson
has hundreds of controls, so these make the other two only if somebody uses them.
"""

from typing import Any

import ipywidgets as widgets
from traitlets import All, HasTraits, default, observe

ON_DEMAND = ("layout", "style")


class Light(HasTraits):
    keys: list[str]  # ipywidgets sends these traits to the browser

    @default("keys")
    def _keys_in_use(self) -> list[str]:
        synced = self.traits(sync=True)
        return [name for name in synced if name not in ON_DEMAND or self.trait_has_value(name)]

    @observe(*ON_DEMAND, type=All)  # type: ignore[arg-type]
    def _send_on_first_use(self: Any, change: Any) -> None:
        if change.name not in self.keys:
            self.keys.append(change.name)
            self.send_state(change.name)


def light(widget: type) -> Any:
    return type(widget.__name__, (Light, widget), {})


Button, Checkbox, Dropdown = light(widgets.Button), light(widgets.Checkbox), light(widgets.Dropdown)
IntSlider, SelectionSlider = light(widgets.IntSlider), light(widgets.SelectionSlider)
HBox, VBox, Text = light(widgets.HBox), light(widgets.VBox), light(widgets.Text)


def row(controls: list[Any]) -> Any:
    return HBox(controls, _dom_classes=["gamekit-row"])


def show(control: Any, visible: object) -> None:
    """Show or hide `control`, without creating a layout for it."""
    (control.remove_class if visible else control.add_class)("gamekit-hidden")
