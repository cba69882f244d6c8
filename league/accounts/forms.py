from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.models import EmailAddress
from django import forms
from django.db import transaction
from django.http import QueryDict

from league.accounts.models import User
from league.accounts.tokens.services import revoke_all_tokens

EMAIL_HELP = "For resetting your password, and for notices, which you can stop. Other players never see it."
PASSWORD_HELP = "At least 8 characters, and not a common choice."
NEW_PASSWORD = {"password1": ("New password", PASSWORD_HELP), "password2": ("New password again", "")}
# Phones would capitalise and "correct" a username.
AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class OurWording(forms.Form):
    """Replaces an allauth form's labels and help, and drops its placeholders, which only repeat the labels."""

    wording: dict[str, tuple[str, str]] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, (label, help_text) in self.wording.items():
            field = self.fields[name]
            field.label, field.help_text = label, help_text
            field.widget.attrs.pop("placeholder", None)
            field.widget.attrs.update(AS_TYPED)


class LoginForm(OurWording, allauth_forms.LoginForm):  # type: ignore[misc]
    wording = {"login": ("Username", ""), "password": ("Password", "")}


class SignupForm(OurWording, allauth_forms.SignupForm):  # type: ignore[misc]
    wording = {
        "username": ("Username", "The name that other players see. No spaces."),
        "password1": ("Password", PASSWORD_HELP),
        "email": ("Email (optional)", EMAIL_HELP),
    }


class ChangePasswordForm(OurWording, allauth_forms.ChangePasswordForm):  # type: ignore[misc]
    wording = {"oldpassword": ("Current password", ""), **NEW_PASSWORD}
    revoke_tokens = forms.BooleanField(
        label="Also revoke my API tokens",
        help_text="Do this if someone else may know your password. Any bot or script of yours will need a new token.",
        required=False,
        initial=True,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.user.tokens.exists():
            del self.fields["revoke_tokens"]

    @transaction.atomic
    def save(self) -> None:
        super().save()
        if self.cleaned_data.get("revoke_tokens"):
            revoke_all_tokens(self.user)


class SetPasswordForm(OurWording, allauth_forms.SetPasswordForm):  # type: ignore[misc]
    wording = NEW_PASSWORD


class ResetPasswordKeyForm(OurWording, allauth_forms.ResetPasswordKeyForm):  # type: ignore[misc]
    wording = NEW_PASSWORD

    @transaction.atomic
    def save(self) -> None:
        """Whoever had the old password could have made a token."""
        super().save()
        revoke_all_tokens(self.user)


class PasswordForm(forms.Form):
    """For what a phone left on the table must not be enough to do."""

    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "current-password"})
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not self.user.check_password(password):
            raise forms.ValidationError("That is not your password.")
        return password


class EmailForm(PasswordForm):
    """Whoever sets the address can reset the password."""

    email = forms.EmailField(label="Email", required=False, max_length=254, help_text=f"{EMAIL_HELP} Blank removes it.")
    field_order = ["email", "password"]

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(user, data)
        self.initial = {"email": user.email}

    @transaction.atomic
    def save(self) -> None:
        self.user.email = self.cleaned_data["email"].lower()
        self.user.save(update_fields=["email"])
        # Allauth keeps its own copy from signing up, and would still send resets to it.
        EmailAddress.objects.filter(user=self.user).delete()
