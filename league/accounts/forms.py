from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.models import EmailAddress
from django import forms
from django.db import transaction

from league.accounts.models import User

EMAIL_HELP = "For resetting your password. Other players never see it."
# Phones would capitalise and "correct" a username.
AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


def drop_placeholders(form: forms.Form) -> None:
    """Allauth's placeholders only repeat the labels."""
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)


class LoginForm(allauth_forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        drop_placeholders(self)
        self.fields["login"].widget.attrs.update(AS_TYPED)
        self.fields["password"].help_text = ""


class SignupForm(allauth_forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        drop_placeholders(self)
        self.fields["username"].widget.attrs.update(AS_TYPED)
        self.fields["username"].help_text = "The name that other players see. No spaces."
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."
        self.fields["email"].help_text = EMAIL_HELP


class EmailForm(forms.Form):
    email = forms.EmailField(label="Email", required=False, max_length=254, help_text=f"{EMAIL_HELP} Blank removes it.")
    # Whoever sets the address can reset the password, so a phone left on the table must not be enough.
    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "current-password"})
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, initial={"email": user.email}, **kwargs)
        self.user = user

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not self.user.check_password(password):
            raise forms.ValidationError("That is not your password.")
        return password

    @transaction.atomic
    def save(self) -> None:
        self.user.email = self.cleaned_data["email"].lower()
        self.user.save(update_fields=["email"])
        # Allauth keeps its own copy from signing up, and would still send resets to it.
        EmailAddress.objects.filter(user=self.user).delete()
