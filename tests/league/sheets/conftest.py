import pytest

from league.sheets.services import import_sheet, upload_sheet


@pytest.fixture
def bring(club):
    """Upload a sheet and import it as it is read."""

    def bring(content, campaign=None):
        content = content.encode() if isinstance(content, str) else content
        campaign_id = (campaign or club.campaign).pk
        sheet = upload_sheet(campaign_id=campaign_id, name="results.csv", content=content, by=club.organiser)
        plan = import_sheet(sheet=sheet, by=club.organiser)
        club.run_jobs()
        return plan

    return bring


@pytest.fixture
def organiser(client, club):
    client.force_login(club.organiser)
    return client
