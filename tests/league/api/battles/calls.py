"""Steps of a game, taken through the API."""


def sent(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def told(winner, loser, winners=(), losers=(), **more):
    sides = [
        {"entry": winner.pk, "result": "win", "deeds": list(winners)},
        {"entry": loser.pk, "result": "loss", "deeds": list(losers)},
    ]
    return {"scenario": "search-and-destroy", "sides": sides, **more}


def file_report(caller, club, report, status=201, **more):
    return sent(caller.post(f"campaigns/{club.campaign.pk}/battles/", {"report": report, **more}), status)


def finish(caller, club, url):
    """Give every question its first option, and return the finished aftermath."""
    club.run_jobs()
    while (aftermath := caller.read(url))["state"] != "done":
        question = aftermath["questions"][0]
        sent(
            caller.post(f"{url}answers/", {"choice": question["choice"], "option": question["options"][0]["value"]}),
            202,
        )
        club.run_jobs()
    return aftermath
