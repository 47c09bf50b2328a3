"""What the dealer's link costs the table: processor time at rest, and the wait to give an order."""

import statistics
import subprocess
import sys
import tempfile
import time
from queue import SimpleQueue

from kiosk.table.dealing import Aim
from tests.dealer.listener import Listener

REST_S = 10


def resting_share():
    began_s = time.process_time()
    time.sleep(REST_S)
    return (time.process_time() - began_s) / REST_S


def median_us(give, then):
    spent = []
    for ticket in range(100):
        order = Aim(ticket, 0)
        began_ns = time.perf_counter_ns()
        give(order)
        spent.append(time.perf_counter_ns() - began_ns)
        then()
    return statistics.median(spent) / 1000


def main():
    print(f"At rest, with no link:   {resting_share():.3%} of a core")
    with tempfile.TemporaryDirectory() as folder:
        table = Listener(f"{folder}/port").until("absent")
        print(f"At rest, with no dealer: {resting_share():.3%} of a core")
        table.link.close()
    command = [sys.executable, "-m", "kiosk", "dealer", "simulate"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as simulator:
        try:
            table = Listener(simulator.stdout.readline().strip()).until("ready")
            print(f"At rest, with a dealer:  {resting_share():.3%} of a core")
            order_us = median_us(table.link.send, table.answer)
            table.link.close()
        finally:
            simulator.terminate()
    queue_us = median_us(SimpleQueue().put, lambda: time.sleep(0.05))
    print(f"Giving an order: {order_us:.0f} us, {order_us / queue_us:.0f} times a bare queue's put")


if __name__ == "__main__":
    main()
