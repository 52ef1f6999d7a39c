"""Reads the forms on a page, and sends them as a browser does."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin


@dataclass
class Control:
    kind: str
    values: list
    options: list = field(default_factory=list)


@dataclass
class Form:
    client: object
    page: str
    action: str
    controls: dict = field(default_factory=dict)
    buttons: list = field(default_factory=list)
    """For each, the address that it posts to, and the name and value that it adds."""

    def __getitem__(self, name):
        return "".join(self.controls[name].values)

    def data(self, **typed):
        """None for a field leaves it out, as unticking a box does."""
        data = {name: control.values for name, control in self.controls.items()} | typed
        return {
            name: [str(each).replace("\r\n", "\n").replace("\n", "\r\n") for each in values]
            for name, value in data.items()
            if value is not None and (values := value if isinstance(value, list) else [value])
        }

    def send(self, **typed):
        return self.client.post(self.action, self.data(**typed))


class Page(HTMLParser):
    """The links of a page, its forms that post, and the addresses that its buttons lead to."""

    def __init__(self, client, response):
        super().__init__()
        self.client, self.address = client, response.wsgi_request.get_full_path()
        self.links, self.forms, self.actions = [], [], []
        self.form = self.action = self.control = self.text = None
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.action = given.get("action")
        elif tag == "button" and given.get("type", "submit") == "submit":
            self.actions.append(self.resolved(given.get("formaction") or self.action))
        if tag == "a" and given.get("href"):
            self.links.append(self.resolved(given["href"]))
        elif tag == "form" and given.get("method", "").lower() == "post":
            self.form = Form(self.client, self.address, self.resolved(given.get("action")))
            self.forms.append(self.form)
        elif self.form is None or "disabled" in given or "form" in given:
            return
        elif tag == "button" or given.get("type") == "submit":
            if given.get("type") != "button":
                action = self.resolved(given.get("formaction") or self.form.action)
                adds = {given["name"]: given.get("value") or ""} if "name" in given else {}
                self.form.buttons.append((action, adds))
        elif tag == "option" and self.control:
            self.add_option(given)
        elif tag in ("input", "select", "textarea") and "name" in given:
            self.add_control(tag, given)

    def add_control(self, tag, given):
        kind = "selects" if "multiple" in given else given.get("type", tag)
        control = self.form.controls.setdefault(given["name"], Control(kind, []))
        if tag == "select":
            self.control = control
        elif tag == "textarea":
            self.control, self.text = control, ""
        elif kind in ("checkbox", "radio"):
            control.options.append(given.get("value", "on"))
            control.values += control.options[-1:] * ("checked" in given)
        elif kind != "file":
            control.values.append(given.get("value") or "")

    def add_option(self, given):
        control, value = self.control, given.get("value") or ""
        if control.kind == "selects":
            control.values += [value] * ("selected" in given)
        elif "selected" in given or not control.options:
            control.values = [value]
        control.options.append(value)

    def handle_data(self, data):
        if self.text is not None:
            self.text += data

    def handle_endtag(self, tag):
        if tag == "textarea" and self.text is not None:
            self.control.values.append(self.text.replace("\r\n", "\n").removeprefix("\n"))
        if tag in ("select", "textarea"):
            self.control = self.text = None
        elif tag == "form":
            self.form = self.action = None

    def resolved(self, address):
        return urljoin(self.address, address or "").partition("#")[0]


def form_on(client, page, has=None, action=None):
    """The one form with this field or this address, on a page given as an address or a response."""
    response = client.get(page) if isinstance(page, str) else page
    (form,) = (
        form
        for form in Page(client, response).forms
        if has in (None, *form.controls) and action in (None, form.action)
    )
    return form
