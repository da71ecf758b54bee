from concurrent.futures import ThreadPoolExecutor

from lilyflip.threads import map_ahead


def test_only_a_few_items_are_in_a_shared_pool_and_the_first_is_alone():
    taken = []
    items = (taken.append(item) or item for item in range(6))
    with ThreadPoolExecutor(2) as pool:
        seen = [(answer, len(taken)) for answer in map_ahead(pool, str, items)]
    assert seen == [("0", 1), ("1", 4), ("2", 5), ("3", 6), ("4", 6), ("5", 6)]
