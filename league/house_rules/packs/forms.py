from django import forms

from rules.files.club_pack.schema import MAX_BYTES
from rules.files.documents import MEGABYTE, UnreadableFile, decode_text


class PackForm(forms.Form):
    """Once valid, `content` is the pack. An upload comes back in the text box, to be mended there."""

    file = forms.FileField(label="Pack file", required=False, help_text="YAML or JSON, up to 4 MB.")
    text = forms.CharField(
        label="Or paste one",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 14, "spellcheck": "false", "autocapitalize": "off", "class": "source"}),
    )

    content: bytes
    source = ""

    def clean(self) -> None:
        if self.errors:
            return
        upload = self.cleaned_data["file"]
        self.content = (
            upload.read(MAX_BYTES + 1) if upload else self.cleaned_data["text"].replace("\r\n", "\n").encode()
        )
        if not self.content.strip():
            raise forms.ValidationError("Choose a file, or paste a pack into the box.")
        if len(self.content) > MAX_BYTES:
            return
        try:
            self.source = decode_text(self.content)
        except UnreadableFile as error:
            raise forms.ValidationError(str(error)) from error
        # Much more than this in the box is slow to show, and easier to mend in an editor.
        if len(self.content) <= MEGABYTE:
            self.data = {**self.data, "text": self.source}
