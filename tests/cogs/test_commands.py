from tests import limits


def every(command):
    yield command
    for option in command.get("options", []):
        yield from every(option)


async def test_commands_keep_to_the_limits_and_speak_french(new_world):
    async with new_world() as world:
        [synced] = [request.json for request in world.env.http_requests if request.method == "PUT"]
        for command in synced:
            limits.check_command(command)
            assert (command["contexts"], command["integration_types"]) == ([0], [0])
            for part in every(command):
                assert part["description_localizations"]["fr"] != part["description"]
        affames = next(command for command in synced if command["name"] == "affames")
        start = next(option for option in affames["options"] if option["name"] == "start")
        assert affames["name_localizations"] == {"fr": "affamés"}
        assert (start["options"][0]["name"], start["options"][0]["required"]) == ("players", True)
