"""A group as a program uses it, and a device that keeps up with it as shell/groups/ does."""

from support.device import Device


class Group:
    def __init__(self, client, name="Year 4"):
        self.client = client
        made = client.post("api/v1/groups", json={"name": name}).raise_for_status().json()
        self.id, self.path = made["id"], f"api/v1/groups/{made['id']}"
        self.tokens = {"member": made["token"], "teacher": made["teacher_token"]}

    def ask(self, method, path="", role="teacher", **body):
        """`role` may also be a token."""
        headers = {"Authorization": f"Bearer {self.tokens.get(role, role)}"}
        return self.client.request(
            method, self.path + path, json=body or ({} if method == "POST" else None), headers=headers
        )

    def view(self):
        return self.ask("GET").raise_for_status().json()

    def add(self, name):
        return self.ask("POST", "/players", name=name).raise_for_status().json()["id"]

    def link(self, role="member"):
        page = "class" if role == "teacher" else "join"
        return f"{page}#group={self.id}&token={self.tokens[role]}"


class GroupDevice(Device):
    def __init__(self, group, player, role="member", **details):
        super().__init__(**details)
        self.group, self.player, self.role = group, player, role
        self.stamp, self.theirs, self.declined = "", None, set()
        self.requests = 0

    def sync(self):
        """Until both have the same bundles. Returns the last answer."""
        self.ask("record")
        covered, answer = set(), None
        while True:
            ours = {f"{shelf}:{name}": (shelf, name) for shelf, name in self.bundles}
            unsent = (
                sorted(ours.keys() - self.theirs - covered - self.declined)[:200] if self.theirs is not None else []
            )
            missing = [] if unsent else sorted((self.theirs or set()) - ours.keys())[:200]
            if answer and not unsent and not missing:
                break
            bundles = [{"shelf": ours[key][0], "name": ours[key][1], "text": self.bundles[ours[key]]} for key in unsent]
            request = {"stamp": self.stamp, "bundles": bundles, "wanted": missing, "is_here": True}
            answer = (
                self.group.ask("POST", f"/players/{self.player}/history", self.role, **request)
                .raise_for_status()
                .json()
            )
            self.stamp, self.requests = answer["stamp"], self.requests + 1
            if answer["names"] is not None:
                self.theirs, covered = set(answer["names"]), set()
            self.theirs = (self.theirs | set(answer["added"])) - set(answer["removed"])
            self.declined |= set(answer["declined"])
            covered |= {*unsent, *answer["removed"]}
            self.bundles |= {(each["shelf"], each["name"]): each["text"] for each in answer["bundles"]}
        for key in covered - self.theirs - self.declined:
            self.bundles.pop(tuple(key.split(":")), None)
        return answer
